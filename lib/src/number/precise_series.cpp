#include "number/precise_series.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// How many terms leave out less than 2^-accuracy.
unsigned long count_terms(Series series, mpfr_srcptr x, long accuracy) {
  const double size = std::max(std::abs(mpfr_get_d(x, MPFR_RNDA)), 0x1p-200);
  // The term is below mantissa * 2^exponent, but for roundings that come to far less than a factor of 2.
  double mantissa = 1;
  long exponent = 0;
  for (unsigned long n = 1;; ++n) {
    const auto [above, below] = series(n);
    const double ratio = size * static_cast<double>(above) / static_cast<double>(below);
    int shift = 0;
    mantissa = std::frexp(mantissa * ratio, &shift);
    exponent += shift;
    if (exponent <= -accuracy - 2 && (sign(x) < 0 || ratio < 0.49)) return n;
  }
}

/// Horner's rule in blocks, so that only the powers and the joins between blocks are long products. No term
/// is rounded more than 5 * terms times.
void add_up(mpfr_ptr sum, Series series, mpfr_srcptr x, unsigned long terms) {
  const long bits = mpfr_get_prec(sum);
  const WorkingPrecision precision(bits, false);
  const unsigned long block = 1UL << (std::bit_width(terms) / 2);
  std::vector<End> powers(block + 1);
  mpfr_set_ui_2exp(powers[0], 1, 0, MPFR_RNDN);
  for (unsigned long j = 1; j <= block; ++j) mpfr_mul(powers[j], powers[j - 1], x, MPFR_RNDN);
  mpfr_set_zero(sum, 1);
  for (unsigned long n = terms; n > 0; --n) {
    const auto [above, below] = series(n);
    if (above != 1) mpfr_mul_ui(sum, sum, above, MPFR_RNDN);
    if (below != 1) mpfr_div_ui(sum, sum, below, MPFR_RNDN);
    if (n % block == 0) mpfr_mul(sum, sum, powers[block], MPFR_RNDN);
    mpfr_add(sum, sum, powers[(n - 1) % block], MPFR_RNDN);
  }
}

}  // namespace

Precise sum_series(Series series, const Precise& x, long accuracy) {
  mpfr_srcptr at = x.state().lo;
  const unsigned long terms = count_terms(series, at, accuracy);
  // The sizes of the terms add up to at most terms * max(1, S).
  const long bits = WorkingPrecision::bits();
  End sum(bits + 2 * static_cast<long>(std::bit_width(terms)) + 3);
  add_up(sum, series, at, terms);
  // max(1, S) is below 2^(scale + 1).
  const long scale = is_regular(sum) ? std::max(0L, exponent(sum)) : 0;
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    End error(short_bits);
    mpfr_set_ui_2exp(error, 1, std::max(scale + 1 - bits, -accuracy) + 1, MPFR_RNDU);
    mpfr_sub(lo, sum, error, MPFR_RNDD);
    mpfr_add(hi, sum, error, MPFR_RNDU);
    mpfr_sub(error, x.state().hi, at, MPFR_RNDU);
    mpfr_mul_2si(error, error, scale + 1, MPFR_RNDU);
    mpfr_add(hi, hi, error, MPFR_RNDU);
  });
}

}  // namespace tailbound::core
