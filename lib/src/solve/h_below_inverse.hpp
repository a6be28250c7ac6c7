// The inverse of h(-x).
#pragma once

#include "number/kernels.hpp"
#include "number/real.hpp"
#include "solve/refine.hpp"
#include "solve/root.hpp"

namespace tailbound::core {

struct HBelowCurve {
  template <Real R>
  static R value(const R& x) {
    return bennett_h_below(x);
  }

  template <class F>
  static F guess(F level) {
    const F s = sqrt(2.0 * level);
    // s - s^2/6 - s^3/72 - ..., with the last coefficient chosen to reach 1 at level 1.
    const F start = s * fma(s, fma(s, fma(s, fma(s, -0.00698, -1.0 / 270), -1.0 / 72), -1.0 / 6), 1.0);
    return refine(blend(level < 1.0, start, 1.0), F(1.0), [level](F x) {
      const auto [h, slope] = kernel::entropy(-x);
      const F a = 1.0 / (1.0 - x);
      return Expansion<F>{level - h, -slope, a * 0.5, a * a * (1.0 / 6), a * a * a * (1.0 / 12)};
    });
  }
};

/// The x in [0, 1] with h(-x) = level, or 1 if the level is above h(-1) = 1.
template <Real R>
R bennett_h_below_inverse(const R& level) {
  return root<HBelowCurve>(level, R(1));
}

}  // namespace tailbound::core
