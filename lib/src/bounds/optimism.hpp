#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct LinearOptimism {
  static constexpr Description description{
      .name = "linear.optimism",
      .page = "asymptotic_constant",
      .formula = "4 width^2 + (2 - 4 width^2 / gamma^2) / epsilon",
      .guarantee =
          "For theta = (1, 0) and the actions (1, 0), (0, 1) and (1 - {epsilon}, {gamma} * {epsilon}), the "
          "policy's regret over ln n has a lower limit of at least {value}",
      .hypotheses =
          "it is consistent and optimistic, and its ellipsoids of radius {width} sqrt(ln n) all hold theta "
          "with "
          "probability at least 1 - 1/n",
      .requirement = "gamma^2 >= max(1, 2 width^2) and gamma^2 epsilon <= 1"};
  static constexpr std::array parameters{positive("epsilon").typically(1e-6, 1e-3),
                                         real("gamma").typically(5, 30),
                                         nonnegative("width").typically(1, 3)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static Condition<R> holds(const R& eps, const R& gamma, const R& width) {
    return max(1, 2 * square(width)) <= square(gamma) && square(gamma) * eps <= 1;
  }

  template <Real R>
  static R value(const R& eps, const R& gamma, const R& width) {
    return 4 * square(width) + positive_part(2 - 4 * square(width / abs(gamma))) / eps;
  }
};

}  // namespace tailbound::core
