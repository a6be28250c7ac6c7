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

struct BernsteinTextbookRadius : VarianceAndDeviation {
  static constexpr Description description{
      .name = "bernstein.textbook_radius",
      .page = "bernstein",
      .formula = "sqrt(2 variance L) + 2 max_deviation L / 3, where L = ln(1 / delta)",
      .guarantee = "The sum exceeds its expectation by more than {value} with probability at most {delta}",
      .hypotheses =
          "the terms are independent, their variances add up to at most {variance}, and none exceeds its "
          "mean by more than {max_deviation}"};
  static constexpr auto parameters = join(VarianceAndDeviation::parameters, std::array{log_inverse_delta()});
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& v, const R& b, const R& risk) {
    return select(constant(v, b), 0, sqrt(2 * v * risk) + 2 * b * risk / 3);
  }
};

}  // namespace tailbound::core
