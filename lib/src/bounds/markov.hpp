#pragma once

#include "readings/formula.hpp"
#include "special/power.hpp"

namespace tailbound::core {

struct MarkovTail {
  static constexpr Description description{
      .name = "markov.tail",
      .page = "markov",
      .formula = "min(1, mean / threshold); 1 if threshold <= 0",
      .guarantee = "X reaches {threshold} with probability at most {value}",
      .hypotheses = "X is non-negative, with mean at most {mean}"};
  static constexpr std::array parameters{nonnegative("mean"), real("threshold").typically(1, 100)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& mean, const R& t) {
    return select(t <= 0, 1, select(mean <= 0, 0, min(1, mean / positive_part(t))));
  }
};

struct MarkovThreshold {
  static constexpr Description description{.name = "markov.threshold",
                                           .page = "markov",
                                           .formula = "mean / delta",
                                           .guarantee = "X exceeds {value} with probability at most {delta}",
                                           .hypotheses = MarkovTail::description.hypotheses};
  static constexpr std::array parameters{nonnegative("mean"), delta()};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& mean, const R& delta) {
    return select(mean <= 0, 0, mean / delta);
  }
};

struct MomentTail {
  static constexpr Description description{
      .name = "moment.tail",
      .page = "markov",
      .formula = "min(1, moment / epsilon^order); 1 if epsilon <= 0",
      .guarantee = "X differs from its expectation by {epsilon} or more with probability at most {value}",
      .hypotheses = "the absolute central moment of X of order {order} is at most {moment}"};
  static constexpr std::array parameters{positive("order").typically(1, 10), nonnegative("moment"),
                                         real("epsilon").typically(0.5, 20)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& k, const R& moment, const R& epsilon) {
    return select(epsilon <= 0, 1, select(moment <= 0, 0, min(1, times_inverse_power(moment, epsilon, k))));
  }
};

}  // namespace tailbound::core
