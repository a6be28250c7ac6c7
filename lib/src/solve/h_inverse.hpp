// The inverse of Bennett's h.
#pragma once

#include "number/kernels.hpp"
#include "number/real.hpp"
#include "solve/refine.hpp"
#include "solve/root.hpp"

namespace tailbound::core {

struct HCurve {
  template <Real R>
  static R value(const R& x) {
    return bennett_h(x);
  }

  template <class F>
  static F guess(F level) {
    const F s = sqrt(2.0 * level);
    // s + s^2/6 - s^3/72 for small s, and of the right order for large s.
    const F start = s + level * (s + 24.0) / fma(s, 9.0, 72.0);
    return refine(start, F(infinite), [level](F x) {
      const auto [h, slope] = kernel::entropy(x);
      const F a = 1.0 / (1.0 + x);
      return Expansion<F>{level - h, slope, a * 0.5, a * a * (-1.0 / 6), a * a * a * (1.0 / 12)};
    });
  }
};

/// The x >= 0 with h(x) = level.
template <Real R>
R bennett_h_inverse(const R& level) {
  return root<HCurve>(level, R::infinity());
}

}  // namespace tailbound::core
