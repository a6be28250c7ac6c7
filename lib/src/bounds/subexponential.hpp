#pragma once

#include "bounds/subgaussian.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct Subexponential {
  static constexpr Description description{
      .name = "subexponential",
      .page = "subexponential",
      .formula =
          "I = epsilon^2 / (2 nu^2) if alpha epsilon <= nu^2, else epsilon / alpha - nu^2 / (2 alpha^2)",
      .hypotheses =
          "the terms are independent, and their centred log-MGF is at most {nu}^2 l^2 / 2 for |l| < 1 / "
          "{alpha}"};
  static constexpr std::array parameters{nonnegative("nu"), nonnegative("alpha")};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& nu, const R& /*alpha*/) {
    return nu <= 0;
  }

  template <Real R>
  static R rate(const R& eps, const R& nu, const R& alpha) {
    // Chernoff's exponent at the best multiplier that the hypothesis allows.
    const R lambda = eps / max(square(nu), alpha * eps);
    return lambda / 2 * positive_part(twice_less(eps, square(nu) * lambda));
  }

  template <Real R>
  static R deviation(const R& level, const R& nu, const R& alpha) {
    return select(2 * level * square(alpha) <= square(nu), Subgaussian::deviation(level, nu),
                  alpha * level + square(nu) / (2 * alpha));
  }
};

}  // namespace tailbound::core
