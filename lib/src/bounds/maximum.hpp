#pragma once

#include "bounds/subgaussian.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct Maximum {
  static constexpr bool is_centred = true;
  static constexpr std::string_view hypotheses =
      "the variables, dependent or not, have mean 0 and are {sigma}-subgaussian";
  static constexpr std::array variables{nonnegative("sigma"), count("count").typically(2, 1e5)};
};

struct MaximumExpected : Maximum {
  static constexpr Description description{
      .name = "maximum.expected",
      .page = "maximum",
      .formula = "sigma sqrt(2 ln(count))",
      .guarantee = "The largest of {count} variables has expectation at most {value}",
      .hypotheses = hypotheses};
  static constexpr auto parameters = variables;
  static constexpr auto outputs = upper_bound;
  static constexpr bool takes_exact_counts = true;

  template <Real R>
  static R value(const R& sigma, const R& m) {
    return select(sigma <= 0 || m <= 1, 0, Subgaussian::deviation(positive_part(log(m)), sigma));
  }
};

struct MaximumTail : Maximum {
  static constexpr Description description{
      .name = "maximum.tail",
      .page = "maximum",
      .formula = "min(1, count exp(-epsilon^2 / (2 sigma^2))); 1 if epsilon <= 0",
      .guarantee = "The largest of {count} variables reaches {epsilon} with probability at most {value}",
      .hypotheses = hypotheses};
  static constexpr auto parameters = join(variables, std::array{real("epsilon").typically(0.5, 10)});
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& sigma, const R& m, const R& epsilon) {
    const R bound = known_tight(times_exp(m, -Subgaussian::rate(positive_part(epsilon), sigma)));
    return select(epsilon <= 0, 1, select(sigma <= 0, 0, min(1, bound)));
  }
};

struct MaximumRadius : Maximum {
  static constexpr Description description{
      .name = "maximum.radius",
      .page = "maximum",
      .formula = "sigma sqrt(2 ln(count / delta))",
      .guarantee = "The largest of {count} variables exceeds {value} with probability at most {delta}",
      .hypotheses = hypotheses};
  static constexpr auto parameters = join(variables, std::array{log_inverse_delta()});
  static constexpr auto outputs = upper_bound;
  static constexpr bool takes_exact_counts = true;

  template <Real R>
  static R value(const R& sigma, const R& m, const R& risk) {
    return select(sigma <= 0, 0, Subgaussian::deviation(risk + positive_part(log(m)), sigma));
  }
};

}  // namespace tailbound::core
