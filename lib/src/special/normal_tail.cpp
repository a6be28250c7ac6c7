#include "special/normal_tail.hpp"

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// ln erfc(z) for a large z, where MPFR's erfc is slow or leaves the exponent range. By Laplace,
/// 1 / (sqrt(pi) exp(z^2) erfc(z)) = z + (1/2) / (z + (2/2) / (z + ...)), and each tail of that exceeds z.
Precise log_erfc_by_fraction(const Precise& z) {
  const Precise accuracy = Precise::power_of_two(4 - WorkingPrecision::bits());
  const WorkingPrecision intervals_only(WorkingPrecision::bits() + 16, false);
  for (int depth = 4;; depth *= 2) {
    Precise fraction = hull(z, Precise::infinity());
    for (int k = depth; k > 0; --k) fraction = z + k / (2 * fraction);
    // With z^2 > bits / 8, the fraction has converged well before the second test holds.
    if (certainly(upper_end(fraction) - lower_end(fraction) <= z * accuracy) ||
        depth > WorkingPrecision::bits()) {
      return -log(fraction * sqrt(Precise::pi())) - square(z);
    }
  }
}

/// ln erfc(z) at a single number z >= 0.
Precise log_erfc(const Precise& z) {
  if (certainly(16 < z && Precise::of_count(WorkingPrecision::bits()) < 8 * square(z)))
    return log_erfc_by_fraction(z);
  return log(make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_erfc(lo, z.state().lo, MPFR_RNDD);
    mpfr_set(hi, lo, MPFR_RNDU);
    mpfr_nextabove(hi);
  }));
}

}  // namespace

Precise log_normal_tail(const Precise& argument) {
  const Precise z = positive_part(argument) / sqrt(Precise(2));
  const Precise at = lower_end(z);
  if (is_infinite(at.state().lo)) return -Precise::infinity();
  // The slope of ln erfc(z) lies in [-2(z + 1), 0].
  return log_erfc(at) - Precise::ln2() - 2 * (z + 1) * (z - at);
}

}  // namespace tailbound::core
