#include "special/normal_tail.hpp"

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// ln erfc(z) for a large z, where erfc itself may leave MPFR's exponent range. The partial sums of
/// sqrt(pi) z exp(z^2) erfc(z) = 1 - 1 / 2z^2 + 3 / (2z^2)^2 - ... fall on alternate sides of it.
Precise log_erfc_by_series(const Precise& z) {
  const Precise ratio = -1 / (2 * square(z));
  const Precise negligible = Precise::power_of_two(-WorkingPrecision::bits());
  Precise sum = 1;
  Precise term = ratio;
  for (int odd = 3; possibly(negligible < abs(term)); odd += 2) {
    sum = sum + term;
    term = term * odd * ratio;
  }
  return log(hull(sum, sum + term) / (z * sqrt(Precise::pi()))) - square(z);
}

/// ln erfc(z) at a single number z >= 0.
Precise log_erfc(const Precise& z) {
  if (certainly(1 << 20 < z)) return log_erfc_by_series(z);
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
