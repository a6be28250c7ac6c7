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
  static constexpr std::size_t prepared = parameters.size();

  template <Real R>
  struct Envelope {
    R nu;
    R alpha;
    /// Where the straight piece of the radius would begin at level 0.
    R intercept;
  };

  template <Real R>
  static Envelope<R> prepare(const R& nu, const R& alpha) {
    return {nu, alpha, square(nu) / (2 * alpha)};
  }

  template <Real R>
  static Condition<R> constant(const Envelope<R>& envelope) {
    return envelope.nu <= 0;
  }

  template <Real R>
  static R rate(const R& eps, const Envelope<R>& envelope) {
    const auto& [nu, alpha, intercept] = envelope;
    // Chernoff's exponent at the best multiplier that the hypothesis allows.
    const R lambda = eps / max(square(nu), alpha * eps);
    return lambda / 2 * positive_part(twice_less(eps, square(nu) * lambda));
  }

  template <Real R>
  static R deviation(const R& level, const Envelope<R>& envelope) {
    const auto& [nu, alpha, intercept] = envelope;
    return select(2 * level * square(alpha) <= square(nu), Subgaussian::deviation(level, nu),
                  alpha * level + intercept);
  }
};

}  // namespace tailbound::core
