#pragma once

#include "bounds/bennett.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct Bernstein : VarianceAndDeviation {
  static constexpr Description description{
      .name = "bernstein",
      .page = "bernstein",
      .formula = "I = epsilon^2 / (2 variance + 2 max_deviation epsilon / 3)",
      .hypotheses = hypotheses};

  template <Real R>
  static R rate(const R& eps, const R& v, const R& b) {
    return 3 * square(eps) / (6 * v + 2 * b * eps);
  }

  template <Real R>
  static R deviation(const R& level, const R& v, const R& b) {
    const R skew = b * level / 3;
    return skew + sqrt(square(skew) + 2 * v * level);
  }
};

}  // namespace tailbound::core
