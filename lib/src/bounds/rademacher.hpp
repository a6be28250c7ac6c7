#pragma once

#include "readings/formula.hpp"
#include "solve/kl_inverse.hpp"

namespace tailbound::core {

struct Rademacher {
  static constexpr Description description{
      .name = "rademacher",
      .page = "rademacher",
      .formula = "I = kl((1 + epsilon) / 2, 1 / 2)",
      .hypotheses = "the terms are independent, and each is -1 or 1 with equal probability"};
  static constexpr std::array<Parameter, 0> parameters{};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> impossible(const R& eps) {
    return 1 < eps;
  }

  template <Real R>
  static R rate(const R& eps) {
    return (bennett_h(eps) + bennett_h_below(eps)) / 2;
  }

  template <Real R>
  static R deviation(const R& level) {
    const R half = R(1) / 2;
    return min(1, 2 * root<KlGapCurve>(level, half, half, half));
  }
};

}  // namespace tailbound::core
