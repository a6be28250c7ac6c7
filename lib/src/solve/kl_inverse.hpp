// The inverses of the Bernoulli divergence, in each of its arguments.
#pragma once

#include "number/kernels.hpp"
#include "number/real.hpp"
#include "solve/refine.hpp"
#include "solve/root.hpp"
#include "special/divergence.hpp"

namespace tailbound::core {

/// kl(p + gap, p) in the gap.
struct KlGapCurve {
  template <Real R>
  static R value(const R& gap, const R& p, const R& q) {
    return kl_of_gap(gap, p, q);
  }

  template <class F>
  static F guess(F level, F p, F q) {
    const F s = sqrt(2.0 * p * q * level);
    const F series = fma((q - p) * level, (s + 24.0 * p) / fma(s, 9.0, 72.0 * p), s);
    const F start = lesser_of(greater_of(series, s * 0.5), q * 0.96875);
    return refine(blend(-kernel::log(p) <= level, q, start), q, [=](F gap) {
      const auto above = kernel::entropy(gap / p);
      const auto below = kernel::entropy(-gap / q);
      const F a = 1.0 / (p + gap);
      const F b = 1.0 / (q - gap);
      return Expansion<F>{level - fma(p, above.h, q * below.h), above.log1p - below.log1p, (a + b) * 0.5,
                          (b * b - a * a) * (1.0 / 6), (a * a * a + b * b * b) * (1.0 / 12)};
    });
  }
};

/// Roughly ln(y / (1 - u)) at the u > x with kl(x, u) = level, where y = 1 - x.
template <class F>
F kl_log_shrinkage(F level, F x, F y) {
  const F d = level / y;
  const F s = sqrt(2.0 * x * d);
  // d + s - s^2 (1 + x) / 6x for small s, and d plus a bounded term for large s.
  return d + s * x / fma(s, fma(x, 1.0 / 6, 1.0 / 6), x + smallest_normal);
}

/// kl(x, u) around u = x + gap, where y = 1 - x, a = 1 / u and b = 1 / (1 - u).
template <class F>
Expansion<F> kl_expansion(F shortfall, F gap, F x, F y, F a, F b) {
  const F xa2 = x * a * a;
  const F yb2 = y * b * b;
  return {shortfall, gap * a * b, (xa2 + yb2) * 0.5, (yb2 * b - xa2 * a) * (1.0 / 3),
          fma(xa2 * a, a, yb2 * b * b) * 0.25};
}

/// kl(x, x + gap) in the gap, where y = 1 - x.
struct KlUpperCurve {
  template <Real R>
  static R value(const R& gap, const R& x, const R& y) {
    return kl_of_gap(gap, positive_part(y - gap), x + gap);
  }

  template <class F>
  static F guess(F level, F x, F y) {
    const F w = lesser_of(kl_log_shrinkage(level, x, y), 64.0) * 0.25;
    const F quarter = fma(w * w, fma(w * w, 1.0 / 24, fma(w, 1.0 / 6, 0.5)), w);
    const F half = quarter * (quarter + 2.0);
    const F growth = half * (half + 2.0);  // Near exp(4w) - 1.
    return refine(blend(w < 8.0, y * growth / (1.0 + growth), y), y, [=](F gap) {
      const F u = x + gap;
      const F v = y - gap;
      const F a = 1.0 / u;
      const F b = 1.0 / v;
      const F kl =
          fma(v, kernel::entropy(gap * b).h, u * kernel::entropy(greater_of(-gap * a, -1 + 0x1p-53)).h);
      return kl_expansion(level - kl, gap, x, y, a, b);
    });
  }
};

/// -kl(x, u) in u <= x. The unknown is u itself, as it may be far smaller than x.
struct KlLowerCurve {
  template <Real R>
  static R value(const R& u, const R& x) {
    return -kl_of_gap(positive_part(x - u), u, complement(u));
  }

  template <class F>
  static F guess(F level, F x) {
    const F y = 1.0 - x;
    const auto [mantissa, exponent] = kernel::exp(-lesser_of(kl_log_shrinkage(-level, y, x), 760.0));
    return refine(x * scale(mantissa, exponent), x, [=](F u) {
      const F gap = x - u;
      const F v = 1.0 - u;
      const F b = 1.0 / v;
      const F kl =
          fma(u, kernel::entropy(gap / u).h, v * kernel::entropy(greater_of(-gap * b, -1 + 0x1p-53)).h);
      return kl_expansion(-level - kl, -gap, x, y, 1.0 / u, b);
    });
  }
};

/// The largest u with kl(x, u) <= budget.
template <Real R>
R kl_upper_limit(const R& x, const R& budget) {
  const R y = complement(x);
  return select(budget <= 0, x, min(1, x + root<KlUpperCurve>(budget, y, x, y)));
}

/// The same root u again, where budget >= 64 x. The curve is too flat there for doubles to confirm a guess,
/// but u < x 2^-60, and then x ln(x / u) = budget + gap - q h(-gap / q) hardly depends on u on its right.
template <Real R>
R far_kl_lower_limit(const R& x, const R& budget, const R& rough) {
  const R u = min(rough, x / square(R(1 << 30)));
  const R gap = positive_part(x - u);
  const R q = complement(u);
  return x * exp(-(positive_part(budget + (gap - q * bennett_h_below(gap / q))) / x));
}

/// The least u with kl(x, u) <= budget.
template <Real R>
R kl_lower_limit(const R& x, const R& budget) {
  const R u = root<KlLowerCurve>(-budget, x, x);
  const auto far = [&] { return far_kl_lower_limit(x, budget, u); };
  return select(budget <= 0 || x <= 0, x, select_rarely(64 * x <= budget, far, u));
}

}  // namespace tailbound::core
