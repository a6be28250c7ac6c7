#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct PinskerTotalVariation {
  static constexpr Description description{
      .name = "pinsker.total_variation",
      .page = "pinsker",
      .formula = "min(1, sqrt(divergence / 2))",
      .guarantee = "P(A) and Q(A) differ by at most {value} for every event A",
      .hypotheses = "KL(P, Q) is at most {divergence}"};
  static constexpr std::array parameters{nonnegative("divergence").typically(1e-6, 3)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& divergence) {
    return min(1, sqrt(divergence / 2));
  }
};

}  // namespace tailbound::core
