#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct PValuesTail {
  static constexpr Description description{
      .name = "p_values.tail",
      .page = "p_values",
      .formula = "(threshold / n)^n exp(n - threshold) if threshold >= n, else 1",
      .guarantee =
          "The sum of ln(1 / X) over {n} p-values reaches {threshold} with probability at most {value}",
      .hypotheses = "they are independent, and each has P(X <= x) <= x"};
  static constexpr std::array parameters{count("n").typically(2, 100), real("threshold").typically(10, 300)};
  static constexpr bool is_centred = true;
  static constexpr bool takes_exact_counts = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& n, const R& t) {
    return select(t <= n, 1, min(1, exp(-(n * log_excess(positive_part(t - n) / n)))));
  }
};

}  // namespace tailbound::core
