// Arithmetic and comparisons of Precise numbers.
#include "number/precise.hpp"

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

thread_local const WorkingPrecision* innermost = nullptr;

/// Longer rationals go on as intervals, which bounds the cost of one operation.
constexpr std::size_t max_rational_bits = 1 << 20;

using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

bool both_exact(const Precise& a, const Precise& b) { return a.state().exact && b.state().exact; }
const Rational& exact(const Precise& x) { return *x.state().exact; }
bool is_zero(const Precise& x) { return sign(x.state().lo) == 0 && sign(x.state().hi) == 0; }
bool is_nonnegative(const Precise& x) { return sign(x.state().lo) >= 0; }
bool is_nonpositive(const Precise& x) { return sign(x.state().hi) <= 0; }

Precise between(mpfr_srcptr low, mpfr_srcptr high) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_set(lo, low, MPFR_RNDD);
    mpfr_set(hi, high, MPFR_RNDU);
  });
}

/// For an operation that rises in both operands.
Precise rising(Binary operation, const Precise& a, const Precise& b) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    operation(lo, a.state().lo, b.state().lo, MPFR_RNDD);
    operation(hi, a.state().hi, b.state().hi, MPFR_RNDU);
  });
}

/// For an operation that rises in its first operand and falls in its second.
Precise opposed(Binary operation, const Precise& a, const Precise& b) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    operation(lo, a.state().lo, b.state().hi, MPFR_RNDD);
    operation(hi, a.state().hi, b.state().lo, MPFR_RNDU);
  });
}

Precise constant(int (*compute)(mpfr_ptr, mpfr_rnd_t)) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    compute(lo, MPFR_RNDD);
    compute(hi, MPFR_RNDU);
  });
}

/// Division by an end that is zero must see the sign of the interval, not of the zero.
int divide_by_magnitude(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr b, mpfr_rnd_t rounding) {
  if (sign(b) != 0) return mpfr_div(result, a, b, rounding);
  mpfr_set_inf(result, 1);
  return 0;
}

}  // namespace

WorkingPrecision::WorkingPrecision(long bits, bool keep_rationals)
    : bits_(bits),
      keep_rationals_(keep_rationals),
      outer_(std::exchange(innermost, this)),
      saved_least_exponent_(mpfr_get_emin()),
      saved_greatest_exponent_(mpfr_get_emax()),
      saved_flags_(mpfr_flags_save()) {
  mpfr_set_emin(mpfr_get_emin_min());
  mpfr_set_emax(mpfr_get_emax_max());
}

WorkingPrecision::~WorkingPrecision() {
  mpfr_set_emin(saved_least_exponent_);
  mpfr_set_emax(saved_greatest_exponent_);
  mpfr_flags_restore(saved_flags_, MPFR_FLAGS_ALL);
  innermost = outer_;
}

long WorkingPrecision::bits() { return innermost->bits_; }
bool WorkingPrecision::keeps_rationals() { return innermost->keep_rationals_; }

Precise make_rational(const Rational& value) {
  auto state = std::make_shared<Precise::State>();
  mpq_srcptr q = value.backend().data();
  const bool inexact = mpfr_set_q(state->lo, q, MPFR_RNDD) != 0;
  (mpfr_set)(state->hi, state->lo, MPFR_RNDU);
  if (inexact) mpfr_nextabove(state->hi);
  if (WorkingPrecision::keeps_rationals() &&
      mpz_sizeinbase(mpq_numref(q), 2) + mpz_sizeinbase(mpq_denref(q), 2) <= max_rational_bits) {
    state->exact = value;
  }
  return Precise(std::move(state));
}

Precise Precise::of_count(std::int64_t value) {
  if (WorkingPrecision::keeps_rationals()) return make_rational(Rational(value));
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_set_si(lo, value, MPFR_RNDD);
    mpfr_set_si(hi, value, MPFR_RNDU);
  });
}

Precise Precise::of_double(double value) {
  if (WorkingPrecision::keeps_rationals()) return of_number(Number::of_double(value));
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_set_d(lo, value, MPFR_RNDD);
    mpfr_set_d(hi, value, MPFR_RNDU);
  });
}

Precise Precise::of_number(const Number& value) { return make_rational(value.rational().value); }

Precise Precise::power_of_two(long exponent) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_set_ui_2exp(lo, 1, exponent, MPFR_RNDD);
    mpfr_set_ui_2exp(hi, 1, exponent, MPFR_RNDU);
  });
}

Precise Precise::unknown() { return hull(-infinity(), infinity()); }

Precise Precise::infinity() {
  return make_interval([](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_set_inf(lo, 1);
    mpfr_set_inf(hi, 1);
  });
}

Precise Precise::ln2() { return constant(mpfr_const_log2); }
Precise Precise::pi() { return constant(mpfr_const_pi); }

Precise operator+(const Precise& a, const Precise& b) {
  return both_exact(a, b) ? make_rational(exact(a) + exact(b)) : rising(mpfr_add, a, b);
}

Precise operator-(const Precise& a, const Precise& b) {
  return both_exact(a, b) ? make_rational(exact(a) - exact(b)) : opposed(mpfr_sub, a, b);
}

Precise operator-(const Precise& x) {
  if (x.state().exact) return make_rational(-exact(x));
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_neg(lo, x.state().hi, MPFR_RNDD);
    mpfr_neg(hi, x.state().lo, MPFR_RNDU);
  });
}

Precise operator*(const Precise& a, const Precise& b) {
  if (both_exact(a, b)) return make_rational(exact(a) * exact(b));
  if (is_zero(a) || is_zero(b)) return 0;
  if (is_nonpositive(a)) return -(-a * b);
  if (is_nonpositive(b)) return -(a * -b);
  if (!is_nonnegative(a)) return hull(positive_part(a) * b, -(positive_part(-a) * b));
  if (!is_nonnegative(b)) return b * a;
  return rising(mpfr_mul, a, b);
}

Precise operator/(const Precise& a, const Precise& b) {
  if (is_zero(b)) return Precise::unknown();
  if (both_exact(a, b)) return make_rational(exact(a) / exact(b));
  if (is_zero(a)) return 0;
  if (is_nonpositive(b)) return -(a / -b);
  if (!is_nonnegative(b)) return Precise::unknown();
  if (is_nonpositive(a)) return -(-a / b);
  if (!is_nonnegative(a)) return hull(positive_part(a) / b, -(positive_part(-a) / b));
  return opposed(divide_by_magnitude, a, b);
}

Precise abs(const Precise& x) { return is_nonnegative(x) ? x : positive_part(max(x, -x)); }
Precise positive_part(const Precise& x) { return is_nonnegative(x) ? x : max(x, 0); }

Precise min(const Precise& a, const Precise& b) {
  if (certainly(a <= b)) return a;
  return certainly(b <= a) ? b : rising(mpfr_min, a, b);
}

Precise max(const Precise& a, const Precise& b) {
  if (certainly(b <= a)) return a;
  return certainly(a <= b) ? b : rising(mpfr_max, a, b);
}

Precise square(const Precise& x) {
  const Precise magnitude = abs(x);
  return magnitude * magnitude;
}

PreciseCondition operator<(const Precise& a, const Precise& b) { return !(b <= a); }

PreciseCondition operator<=(const Precise& a, const Precise& b) {
  if (both_exact(a, b)) {
    const bool holds = exact(a) <= exact(b);
    return {holds, holds};
  }
  return {mpfr_lessequal_p(a.state().hi, b.state().lo) != 0,
          mpfr_lessequal_p(a.state().lo, b.state().hi) != 0};
}

Precise select(PreciseCondition condition, const Precise& if_true, const Precise& if_false) {
  if (condition.certain) return if_true;
  return condition.possible ? hull(if_true, if_false) : if_false;
}

Precise hull(const Precise& a, const Precise& b) {
  if (both_exact(a, b) && exact(a) == exact(b)) return a;
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_min(lo, a.state().lo, b.state().lo, MPFR_RNDD);
    mpfr_max(hi, a.state().hi, b.state().hi, MPFR_RNDU);
  });
}

Precise lower_end(const Precise& x) { return between(x.state().lo, x.state().lo); }
Precise upper_end(const Precise& x) { return between(x.state().hi, x.state().hi); }

}  // namespace tailbound::core
