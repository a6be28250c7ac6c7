// The inverses of x - ln(1 + x), on each side of 0.
#pragma once

#include "number/kernels.hpp"
#include "number/real.hpp"
#include "solve/refine.hpp"
#include "solve/root.hpp"
#include "special/log_excess.hpp"

namespace tailbound::core {

/// x - ln(1 + x) around x > -1, in a step of `direction` times the unknown.
template <class F>
Expansion<F> log_excess_expansion(F level, F x, double direction) {
  const F a = 1.0 / (1.0 + x);
  const F excess = (1.0 + x) * kernel::entropy(greater_of(-x * a, -1 + 0x1p-53)).h;
  return {level - excess, abs(x) * a, a * a * 0.5, a * a * a * (-direction / 3), (a * a) * (a * a) * 0.25};
}

struct LogExcessCurve {
  template <Real R>
  static R value(const R& x) {
    return log_excess(x);
  }

  template <class F>
  static F guess(F level) {
    const F s = sqrt(2.0 * level);
    // s + s^2/3 + s^3/36 for small s, and the level plus a bounded term for large s.
    const F start = level + s * (s + 30.0) / fma(s, fma(s, 1.0 / 6, 6.0), 30.0);
    return refine(start, F(infinite), [level](F x) { return log_excess_expansion(level, x, 1); });
  }
};

struct LogExcessBelowCurve {
  template <Real R>
  static R value(const R& x) {
    return log_excess_below(x, R(1));
  }

  template <class F>
  static F guess(F level) {
    const F s = sqrt(2.0 * level);
    const F series = s * fma(s, fma(s, fma(s, 1.0 / 270, 1.0 / 36), -1.0 / 3), 1.0);
    // 1 - x is the tree function of y = exp(-1 - level).
    const auto [mantissa, exponent] = kernel::exp(-1.0 - lesser_of(level, 64.0));
    const F y = scale(mantissa, exponent);
    const F start = blend(level < 1.0, series, 1.0 - y * fma(y, fma(y, 2.0, 1.0), 1.0));
    return refine(start, F(1.0), [level](F x) { return log_excess_expansion(level, -x, -1); });
  }
};

/// The x >= 0 with x - ln(1 + x) = level.
template <Real R>
R log_excess_inverse(const R& level) {
  return root<LogExcessCurve>(level, R::infinity());
}

/// The x in [0, 1) with -x - ln(1 - x) = level.
template <Real R>
R log_excess_below_inverse(const R& level) {
  return root<LogExcessBelowCurve>(level, R(1));
}

}  // namespace tailbound::core
