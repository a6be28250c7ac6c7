#pragma once

#include "readings/formula.hpp"
#include "solve/h_inverse.hpp"

namespace tailbound::core {

/// What Bennett's and Bernstein's inequalities ask of a term.
struct VarianceAndDeviation {
  static constexpr std::string_view hypotheses =
      "the terms are independent, each with variance at most {variance}, and none deviates from its mean by "
      "more "
      "than {max_deviation} on a side asked for";
  static constexpr std::array parameters{nonnegative("variance").typically(0.01, 1),
                                         nonnegative("max_deviation").typically(0.5, 5)};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& v, const R& b) {
    return v <= 0 || b <= 0;
  }
};

struct Bennett : VarianceAndDeviation {
  static constexpr Description description{.name = "bennett",
                                           .page = "bennett",
                                           .formula =
                                               "I = (v / b^2) h(b epsilon / v), with v = variance, b = "
                                               "max_deviation, h(x) = (1 + x) ln(1 + x) - x",
                                           .hypotheses = hypotheses};

  template <Real R>
  static R rate(const R& eps, const R& v, const R& b) {
    return v / square(b) * bennett_h(b * eps / v);
  }

  template <Real R>
  static R deviation(const R& level, const R& v, const R& b) {
    return v / b * bennett_h_inverse(level * square(b) / v);
  }
};

}  // namespace tailbound::core
