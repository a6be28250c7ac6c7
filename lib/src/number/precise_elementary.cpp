// sqrt, exp, log and h of Precise numbers.
#include <algorithm>

#include "number/precise.hpp"
#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

using Unary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

bool is_exactly(const Precise& x, int value) {
  return mpfr_cmp_si_2exp(x.state().lo, value, 0) == 0 && mpfr_cmp_si_2exp(x.state().hi, value, 0) == 0;
}

/// A rising function, by one evaluation at each end.
Precise at_both_ends(Unary function, const Precise& x) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    function(lo, x.state().lo, MPFR_RNDD);
    function(hi, x.state().hi, MPFR_RNDU);
  });
}

/// A rising function on a narrow interval, by one evaluation. `rise(step, f)` turns the interval's width into
/// a bound on the function's increase from its value f, or returns false if the interval is too wide.
template <class Rise>
Precise from_lower_end(Unary function, const Precise& x, const Rise& rise) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    const bool inexact = function(lo, x.state().lo, MPFR_RNDD) != 0;
    mpfr_set(hi, lo, MPFR_RNDU);
    if (inexact) mpfr_nextabove(hi);
    End step;
    mpfr_sub(step, x.state().hi, x.state().lo, MPFR_RNDU);
    if (mpfr_number_p(lo) != 0 && mpfr_number_p(step) != 0 && rise(step, hi)) {
      mpfr_add(hi, hi, step, MPFR_RNDU);
    } else {
      function(hi, x.state().hi, MPFR_RNDU);
    }
  });
}

bool is_small(mpfr_srcptr step) { return mpfr_cmp_si_2exp(step, 1, -32) <= 0; }

/// h at a single number x >= -1.
Precise h_at(const Precise& x) {
  mpfr_srcptr value = x.state().lo;
  if (sign(value) == 0 || is_infinite(value)) return x;
  if (is_exactly(x, -1)) return 1;
  const long lost_bits = std::max(0L, -mpfr_get_exp(value));
  // h(x) is within |x|^3 of x^2 / 2 for |x| <= 1/2.
  if (lost_bits > WorkingPrecision::bits()) return square(x) / 2 * hull(1 - 2 * abs(x), 1 + 2 * abs(x));
  const WorkingPrecision raised(WorkingPrecision::bits() + lost_bits + 8, false);
  return positive_part((1 + x) * log1p(x) - x);
}

/// h is monotone on each side of 0.
Precise h_on_one_side(const Precise& x) {
  if (is_exactly(x, 0)) return 0;
  if (is_exactly(x, -1)) return 1;
  return hull(h_at(lower_end(x)), h_at(upper_end(x)));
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
  return at_both_ends(mpfr_sqrt, radicand);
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
