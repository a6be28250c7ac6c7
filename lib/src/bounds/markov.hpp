#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct MarkovTail {
  static constexpr Description description{
      .name = "markov.tail",
      .page = "markov",
      .formula = "min(1, mean / threshold); 1 if threshold <= 0",
      .guarantee = "X reaches {threshold} with probability at most {value}",
      .hypotheses = "X is non-negative, with mean at most {mean}"};
  static constexpr std::array parameters{nonnegative("mean"), real("threshold").typically(1, 100)};
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& mean, const R& t) {
    return select(t <= 0, 1, min(1, mean / positive_part(t)));
  }
};

}  // namespace tailbound::core
