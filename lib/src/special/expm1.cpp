#include "special/expm1.hpp"

#include <algorithm>

#include "number/precise_elementary.hpp"

namespace tailbound::core {

Precise expm1(const Precise& x) {
  if (is_exactly(x, 0)) return 0;
  if (certainly(1 < abs(x))) return exp(x) - 1;
  // The slope is below 4 up to a little past 1.
  return from_lower_end(mpfr_expm1, x, [](mpfr_ptr step, mpfr_srcptr /*value*/) {
    mpfr_mul_2si(step, step, 2, MPFR_RNDU);
    return is_small(step);
  });
}

Precise exp_excess(const Precise& x) {
  if (possibly(1 < abs(x))) return positive_part(expm1(x) - x);
  const Precise size = upper_end(abs(x));
  if (certainly(size <= 0)) return 0;
  const long lost_bits = std::max(0L, -exponent(size.state().lo));
  // The excess is within |x|^3 / 2 of x^2 / 2.
  if (lost_bits > WorkingPrecision::bits()) return square(x) / 2 * hull(1 - size, 1 + size);
  const Precise at = lower_end(x);
  const Precise spread = 2 * size * (x - at);  // |expm1(x)| <= 2 |x| bounds the slope.
  const WorkingPrecision raised(WorkingPrecision::bits() + lost_bits + 8, false);
  return positive_part(expm1(at) - at + hull(-spread, spread));
}

Expression exp_excess(const Expression& x) { return expm1(x) - x; }

}  // namespace tailbound::core
