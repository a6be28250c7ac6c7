// With phi the normal density, the tail at u >= 0 is given by either of two series:
//
//   Q(u) = 1/2 - phi(u) u (1 + u^2 / 3 + u^4 / (3 * 5) + ...)
//   Q(u) = phi(u) / u (1 - 1 / u^2 + 3 / u^4 - 3 * 5 / u^6 + ...), off by less than the first term left out
#include "special/normal_tail.hpp"

#include <algorithm>
#include <bit>

#include "number/precise_series.hpp"
#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// In x = u^2. Term by term, its slope is below half its sum.
CoefficientRatio convergent(unsigned long n) { return {1, 2 * n + 1}; }
/// In x = -1 / u^2. It stands for the integral of exp(-s + x s^2 / 2) over s > 0, whose slope is at most 1.
CoefficientRatio asymptotic(unsigned long n) { return {2 * n - 1, 1}; }

/// ln Q at a single finite number u >= 0.
Precise log_tail_at(const Precise& u) {
  const long bits = WorkingPrecision::bits() + 4;
  const double rough = std::min(mpfr_get_d(u.state().lo, MPFR_RNDN), 0x1p200);
  const double u_squared = rough * rough;
  const auto root_of_two_pi = [] { return sqrt(2 * Precise::pi()); };
  // The least term of the asymptotic series is near 2^(-0.72 u^2).
  if (u_squared > 1.5 * static_cast<double>(bits + 8)) {
    const Precise x = square(u);
    return log(sum_series(asymptotic, -(1 / x), bits) / (u * root_of_two_pi())) - x / 2;
  }
  // The difference is near phi(u) / u, and the error of u^2 grows by a factor of u^2.
  const auto size_bits = static_cast<long>(std::bit_width(static_cast<unsigned long>(u_squared)));
  return log([&] {
    const WorkingPrecision raised(bits + 2 * size_bits + static_cast<long>(0.73 * u_squared) + 4, false);
    const Precise x = square(u);
    const Precise sum = sum_series(convergent, x, bits + size_bits);
    return Precise::power_of_two(-1) - exp(-x / 2) * u * sum / root_of_two_pi();
  }());
}

}  // namespace

Precise log_normal_tail(const Precise& argument) {
  const Precise u = positive_part(argument);
  const Precise at = lower_end(u);
  if (is_infinite(at.state().lo)) return -Precise::infinity();
  // The slope of ln Q(u) lies in [-(u + 1), 0].
  return log_tail_at(at) - (u + 1) * (u - at);
}

}  // namespace tailbound::core
