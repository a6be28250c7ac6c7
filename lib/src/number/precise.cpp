// Arithmetic and comparisons of Precise numbers.
#include "number/precise.hpp"

#include <array>
#include <cmath>

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// Longer rationals go on as intervals, which bounds the cost of one operation.
constexpr std::size_t max_rational_bits = 1 << 20;

using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

bool both_exact(const Precise& a, const Precise& b) { return a.state().exact && b.state().exact; }
const Rational& exact(const Precise& x) { return *x.state().exact; }
bool is_zero(const Precise& x) { return sign(x.state().lo) == 0 && sign(x.state().hi) == 0; }
bool is_nonnegative(const Precise& x) { return sign(x.state().lo) >= 0; }
bool is_nonpositive(const Precise& x) { return sign(x.state().hi) <= 0; }

bool both_points(const Precise& a, const Precise& b) { return a.state().is_point && b.state().is_point; }

/// `round_down(x)` writes a number that is not NaN, and returns whether it was rounded, as MPFR does.
template <class RoundDown>
Precise rounded_once(const RoundDown& round_down, long bits = WorkingPrecision::bits()) {
  auto state = std::make_shared<Precise::State>(bits);
  const int inexact = round_down(state->lo);
  set_above(state->hi, state->lo, inexact);
  state->is_point = inexact == 0 && mpfr_number_p(state->lo) != 0;
  return Precise(std::move(state));
}

/// For a divisor other than 0.
Precise on_points(Binary operation, const Precise& a, const Precise& b) {
  return rounded_once([&](mpfr_ptr x) { return operation(x, a.state().lo, b.state().lo, MPFR_RNDD); });
}

/// Formulas are full of small integers, which all threads share.
constexpr int shared_integers = 8;

struct SharedInteger : Precise::State {
  SharedInteger(int value, bool is_exact) : State(short_bits) {
    mpfr_set_si(lo, value, MPFR_RNDD);
    set_above(hi, lo, 0);
    is_point = true;
    if (is_exact) exact = value;
  }
};

template <bool IsExact, int... Value>
const Precise::State* shared_integer(std::int64_t value, std::integer_sequence<int, Value...> /*all*/) {
  // Never destroyed, as a call may come from a destructor at exit.
  static const auto* const integers = new std::array{SharedInteger(Value, IsExact)...};
  return &(*integers)[value];
}

/// For an operation that rises in both operands.
Precise rising(Binary operation, const Precise& a, const Precise& b) {
  if (both_points(a, b)) return on_points(operation, a, b);
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    operation(lo, a.state().lo, b.state().lo, MPFR_RNDD);
    operation(hi, a.state().hi, b.state().hi, MPFR_RNDU);
  });
}

/// For an operation that rises in its first operand and falls in its second.
Precise opposed(Binary operation, const Precise& a, const Precise& b) {
  if (both_points(a, b)) return on_points(operation, a, b);
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    operation(lo, a.state().lo, b.state().hi, MPFR_RNDD);
    operation(hi, a.state().hi, b.state().lo, MPFR_RNDU);
  });
}

Precise constant(int (*compute)(mpfr_ptr, mpfr_rnd_t)) {
  return rounded_once([&](mpfr_ptr x) { return compute(x, MPFR_RNDD); });
}

Precise end_of(const Precise& x, mpfr_srcptr end) {
  return !x.state().exact && mpfr_equal_p(x.state().lo, x.state().hi) != 0 ? x : make_point(end);
}

bool certainly_at_most(const Precise& a, const Precise& b) {
  return both_exact(a, b) ? exact(a) <= exact(b) : mpfr_lessequal_p(a.state().hi, b.state().lo) != 0;
}

/// Division by an end that is zero must see the sign of the interval, not of the zero.
int divide_by_magnitude(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr b, mpfr_rnd_t rounding) {
  if (sign(b) != 0) return mpfr_div(result, a, b, rounding);
  mpfr_set_inf(result, 1);
  return 0;
}

}  // namespace

Precise::Precise(const Precise& other) = default;
Precise& Precise::operator=(const Precise& other) = default;
Precise& Precise::operator=(Precise&& other) noexcept = default;
Precise::~Precise() = default;

Precise make_point(mpfr_srcptr x) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) { set_above(hi, lo, mpfr_set(lo, x, MPFR_RNDD)); },
                       mpfr_get_prec(x));
}

Precise make_rational(const Rational& value) {
  auto state = std::make_shared<Precise::State>(WorkingPrecision::bits());
  mpq_srcptr q = value.backend().data();
  set_above(state->hi, state->lo, mpfr_set_q(state->lo, q, MPFR_RNDD));
  if (WorkingPrecision::keeps_rationals() &&
      mpz_sizeinbase(mpq_numref(q), 2) + mpz_sizeinbase(mpq_denref(q), 2) <= max_rational_bits) {
    state->exact = value;
  }
  return Precise(std::move(state));
}

bool is_narrow(const Precise& x, long bits) {
  mpfr_srcptr lo = x.state().lo;
  mpfr_srcptr hi = x.state().hi;
  if (!is_regular(lo) || !is_regular(hi) || sign(lo) != sign(hi)) return false;
  End width(short_bits);
  mpfr_sub(width, hi, lo, MPFR_RNDU);
  return sign(width) == 0 || exponent(width) < exponent(sign(lo) > 0 ? lo : hi) - bits;
}

Precise Precise::of_count(std::int64_t value) {
  const bool is_exact = WorkingPrecision::keeps_rationals();
  if (0 <= value && value < shared_integers) {
    constexpr auto all = std::make_integer_sequence<int, shared_integers>();
    // With no owner, copies count no references.
    return Precise({std::shared_ptr<void>(),
                    is_exact ? shared_integer<true>(value, all) : shared_integer<false>(value, all)});
  }
  if (is_exact) return make_rational(Rational(value));
  return rounded_once([&](mpfr_ptr x) { return mpfr_set_si(x, value, MPFR_RNDD); }, short_bits);
}

Precise Precise::of_double(double value) {
  if (WorkingPrecision::keeps_rationals()) return of_number(Number::of_double(value));
  if (std::isnan(value)) return unknown();
  return rounded_once([&](mpfr_ptr x) { return mpfr_set_d(x, value, MPFR_RNDD); }, short_bits);
}

Precise Precise::of_number(const Number& value) { return make_rational(value.rational().value); }

Precise Precise::power_of_two(long exponent) {
  return rounded_once([&](mpfr_ptr x) { return mpfr_set_ui_2exp(x, 1, exponent, MPFR_RNDD); }, short_bits);
}

Precise Precise::unknown() {
  return make_interval([](mpfr_ptr /*lo*/, mpfr_ptr /*hi*/) {}, short_bits);
}

Precise Precise::infinity() {
  return rounded_once([](mpfr_ptr x) { return mpfr_set_inf(x, 1), 0; }, short_bits);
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
  if (both_points(a, b)) return on_points(mpfr_mul, a, b);
  const bool a_is_positive = is_nonnegative(a);
  const bool b_is_positive = is_nonnegative(b);
  if (!a_is_positive && !is_nonpositive(a)) return hull(positive_part(a) * b, -(positive_part(-a) * b));
  if (!b_is_positive && !is_nonpositive(b)) return b * a;
  const Precise::State& x = a.state();
  const Precise::State& y = b.state();
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    mpfr_mul(lo, b_is_positive ? x.lo : x.hi, a_is_positive ? y.lo : y.hi, MPFR_RNDD);
    mpfr_mul(hi, b_is_positive ? x.hi : x.lo, a_is_positive ? y.hi : y.lo, MPFR_RNDU);
  });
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
  if (certainly_at_most(a, b)) return a;
  return certainly_at_most(b, a) ? b : rising(mpfr_min, a, b);
}

Precise max(const Precise& a, const Precise& b) {
  if (certainly_at_most(b, a)) return a;
  return certainly_at_most(a, b) ? b : rising(mpfr_max, a, b);
}

Precise square(const Precise& x) {
  const Precise magnitude = abs(x);
  return magnitude * magnitude;
}

PreciseCondition operator<(const Precise& a, const Precise& b) { return !(b <= a); }

PreciseCondition operator<=(const Precise& a, const Precise& b) {
  if (certainly_at_most(a, b)) return {true, true};
  return {false, !both_exact(a, b) && mpfr_lessequal_p(a.state().lo, b.state().hi) != 0};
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

Precise lower_end(const Precise& x) { return end_of(x, x.state().lo); }
Precise upper_end(const Precise& x) { return end_of(x, x.state().hi); }

}  // namespace tailbound::core
