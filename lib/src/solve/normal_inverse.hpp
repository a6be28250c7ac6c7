// The inverses of the standard normal upper tail Q, and of Mills's bound on it.
#pragma once

#include "number/kernels.hpp"
#include "number/real.hpp"
#include "solve/refine.hpp"
#include "solve/root.hpp"
#include "special/normal_tail.hpp"

namespace tailbound::core {

constexpr double normal_density_at_zero = 0.3989422804014327;

/// -ln Q(u)
struct NormalCurve {
  template <Real R>
  static R value(const R& u) {
    return -log_normal_tail(u);
  }

  /// The least u >= 0 with Q(u) <= exp(-level).
  template <Real R>
  static R inverse(const R& level) {
    return select(level <= R::ln2(), 0, root<NormalCurve>(level, R::infinity()));
  }

  template <class F>
  static F guess(F level) {
    // Hastings's approximation, good to 4.5e-4.
    const F s = sqrt(2.0 * level);
    const F start = s - fma(s, fma(s, 0.010328, 0.802853), 2.515517) /
                            fma(s, fma(s, fma(s, 0.001308, 0.189269), 1.432788), 1.0);
    return refine(blend(kernel::ln2_high < level, greater_of(start, 0x1p-12), 0.0), F(infinite),
                  [level](F u) {
                    const auto [scaled, depth] = kernel::normal_tail(u);
                    const F d1 = normal_density_at_zero / scaled;
                    const F d2 = d1 * (d1 - u);
                    const F bend = d1 + d1 - u;
                    const F d3 = fma(d2, bend, -d1);
                    return Expansion<F>{level - depth, d1, d2 * 0.5, d3 * (1.0 / 6),
                                        fma(d3, bend, 2.0 * d2 * (d2 - 1.0)) * (1.0 / 24)};
                  });
  }
};

/// Minus the logarithm of Mills's bound exp(-u^2 / 2) / (u sqrt(2 pi)).
struct MillsCurve {
  template <Real R>
  static R value(const R& u) {
    return square(u) / 2 + log(u * sqrt(2 * R::pi()));
  }

  template <Real R>
  static R inverse(const R& level) {
    return root<MillsCurve>(level, R::infinity());
  }

  template <class F>
  static F guess(F level) {
    // u^2 + ln(u^2) = z, so u^2 is near z - ln z for large z.
    const F z = fma(level, 2.0, -1.8378770664093453);
    const F softened = (z + sqrt(fma(z, z, 1.0))) * 0.5;
    const F logarithm = kernel::log(1.0 + softened);
    const F start = sqrt(softened - logarithm * greater_of(z - 1.0, 0.0) / (1.0 + softened));
    return refine(start, F(infinite), [level](F u) {
      const F a = 1.0 / u;
      return Expansion<F>{level - fma(u * 0.5, u, kernel::log(u * (1 / normal_density_at_zero))), u + a,
                          fma(a * a, -0.5, 0.5), a * a * a * (1.0 / 3), (a * a) * (a * a) * -0.25};
    });
  }
};

}  // namespace tailbound::core
