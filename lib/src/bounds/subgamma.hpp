#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct Subgamma {
  static constexpr Description description{
      .name = "subgamma",
      .page = "subgamma",
      .formula = "I = epsilon^2 / (v + c epsilon + sqrt(v^2 + 2 v c epsilon)), with v = variance, c = scale",
      .hypotheses =
          "the terms are independent, and on each side asked for their centred log-MGF is at most {variance} "
          "l^2 / (2 (1 - {scale} l)) for 0 < l < 1 / {scale}"};
  static constexpr std::array parameters{nonnegative("variance"), nonnegative("scale")};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& v, const R& /*c*/) {
    return v <= 0;
  }

  template <Real R>
  static R rate(const R& eps, const R& v, const R& c) {
    const R skew = c * eps;
    return square(eps) / (v + skew + sqrt(v * (v + 2 * skew)));
  }

  template <Real R>
  static R deviation(const R& level, const R& v, const R& c) {
    return sqrt(2 * v * level) + c * level;
  }
};

}  // namespace tailbound::core
