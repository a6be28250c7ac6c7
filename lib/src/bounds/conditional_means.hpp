#pragma once

#include "readings/formula.hpp"
#include "special/power.hpp"

namespace tailbound::core {

struct ConditionalMeansTail {
  static constexpr Description description{
      .name = "conditional_means.tail",
      .page = "conditional_means",
      .formula = "1 if threshold <= 1; ((n - threshold) / (n - 1))^(n - 1) if threshold < n; else 0",
      .guarantee =
          "The means of {n} terms, each given the past, add up to {threshold} or more with probability at "
          "most {value}",
      .hypotheses = "the terms are non-negative and their sum is at most 1"};
  static constexpr std::array parameters{count("n"), real("threshold").typically(1, 30)};
  static constexpr bool is_centred = true;
  static constexpr bool takes_exact_counts = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& n, const R& t) {
    const R x = positive_part(t - 1) / positive_part(n - t);
    return select(t <= 1, 1, select(n <= t, 0, min(1, inverse_power(1 + x, log1p(x), positive_part(n - 1)))));
  }
};

}  // namespace tailbound::core
