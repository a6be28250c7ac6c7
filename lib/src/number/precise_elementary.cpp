// sqrt, exp, log and h of Precise numbers.
#include "number/precise_elementary.hpp"

#include <algorithm>

#include "number/precise_series.hpp"

namespace tailbound::core {
namespace {

/// 3 (atanh(t) - t) / t^3, in t^2.
CoefficientRatio atanh_excess(unsigned long n) { return {2 * n + 1, 2 * n + 3}; }

/// For |x| <= 1/2, from ln(1 + x) = 2 atanh(t). Nothing cancels.
Precise h_by_series(const Precise& x) {
  const WorkingPrecision intervals_only(WorkingPrecision::bits(), false);
  const Precise t = x / (2 + x);
  const Precise y = square(t);
  return t * (x + (2 + 2 * x) * y * sum_series(atanh_excess, y, WorkingPrecision::bits()) / 3);
}

/// h on a narrow interval above -1, or at a single number.
Precise h_near_lower_end(const Precise& x) {
  mpfr_srcptr value = x.state().lo;
  if (!is_regular(value)) return x;
  if (is_exactly(x, -1)) return 1;
  const long small_bits = std::max(0L, -exponent(value));
  // The series gains 2 small_bits + 2 a term, and beats a logarithm up to about this many.
  const long most_terms = 24 + WorkingPrecision::bits() / 16;
  if (small_bits > 1 && small_bits + 1 > WorkingPrecision::bits() / most_terms / 2) return h_by_series(x);
  // Near 0 this leaves 1 + x exact, and pays for the cancellation.
  const WorkingPrecision raised(std::max(WorkingPrecision::bits(), mpfr_get_prec(value)) + small_bits + 4,
                                false);
  const Precise at = lower_end(x);
  const Precise sum = 1 + at;
  const Precise slope = log(sum);
  // Further on, the slope lies between 0 and twice that.
  return positive_part(sum * slope - at + (x - at) * (2 * slope));
}

/// h is monotone on each side of 0.
Precise h_on_one_side(const Precise& x) {
  if (is_exactly(x, 0)) return 0;
  if (is_narrow(x, narrow_bits) && certainly(-1 < x)) return h_near_lower_end(x);
  return hull(h_near_lower_end(lower_end(x)), h_near_lower_end(upper_end(x)));
}

}  // namespace

Precise sqrt(const Precise& x) {
  const Precise radicand = positive_part(x);
  if (const auto& exact = radicand.state().exact) {
    mpq_srcptr q = exact->backend().data();
    if (mpz_perfect_square_p(mpq_numref(q)) != 0 && mpz_perfect_square_p(mpq_denref(q)) != 0) {
      Rational root;
      mpz_sqrt(mpq_numref(root.backend().data()), mpq_numref(q));
      mpz_sqrt(mpq_denref(root.backend().data()), mpq_denref(q));
      return make_rational(root);
    }
  }
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_sqrt(lo, radicand.state().lo, MPFR_RNDD);
    mpfr_sqrt(hi, radicand.state().hi, MPFR_RNDU);
  });
}

Precise exp(const Precise& x) {
  if (is_exactly(x, 0)) return 1;
  // exp(a + w) <= exp(a) + 2 w exp(a) for w <= 1
  return from_lower_end(mpfr_exp, x, [](mpfr_ptr step, mpfr_srcptr value) {
    if (!is_small(step)) return false;
    mpfr_mul_2si(step, step, 1, MPFR_RNDU);
    mpfr_mul(step, step, value, MPFR_RNDU);
    return true;
  });
}

Precise log(const Precise& x) {
  if (is_exactly(x, 1)) return 0;
  if (sign(x.state().hi) <= 0) return Precise::unknown();
  // ln(a + w) <= ln(a) + w / a
  return from_lower_end(mpfr_log, x, [&](mpfr_ptr step, mpfr_srcptr) {
    mpfr_div(step, step, x.state().lo, MPFR_RNDU);
    return is_small(step);
  });
}

Precise log1p(const Precise& x) {
  if (is_exactly(x, 0)) return 0;
  // Away from 0 the sum loses nothing, and an exact x near -1 keeps its digits.
  if (certainly(1 < 2 * abs(x)) || certainly(x <= -1)) return log(1 + x);
  // ln(1 + a + w) <= ln(1 + a) + 2w for a >= -1/2
  return from_lower_end(mpfr_log1p, x, [&](mpfr_ptr step, mpfr_srcptr) {
    mpfr_mul_2si(step, step, 1, MPFR_RNDU);
    return is_small(step) && mpfr_cmp_si_2exp(x.state().lo, -1, -1) >= 0;
  });
}

Precise bennett_h(const Precise& x) { return h_on_one_side(positive_part(x)); }
Precise bennett_h_below(const Precise& x) { return h_on_one_side(-min(positive_part(x), 1)); }

}  // namespace tailbound::core
