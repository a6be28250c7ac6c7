#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct BretagnolleHuberErrorSum {
  static constexpr Description description{
      .name = "bretagnolle_huber.error_sum",
      .page = "bretagnolle_huber",
      .formula = "exp(-divergence) / 2",
      .guarantee = "P(A) + Q(not A) is at least {value} for every event A",
      .hypotheses = "KL(P, Q) is at most {divergence}"};
  static constexpr std::array parameters{nonnegative("divergence").typically(1e-3, 20)};
  static constexpr bool is_centred = true;
  static constexpr std::array outputs{Output{"value", Rounding::down, Scale::probability}};

  template <Real R>
  static R value(const R& divergence) {
    return exp(-divergence) / 2;
  }
};

}  // namespace tailbound::core
