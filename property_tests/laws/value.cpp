#include "laws/value.hpp"

#include <boost/multiprecision/gmp.hpp>
#include <boost/multiprecision/mpfr.hpp>
#include <cmath>
#include <functional>
#include <ostream>
#include <variant>

namespace tailbound::testing {
namespace {

namespace mp = boost::multiprecision;
using Rational = mp::number<mp::gmp_rational, mp::et_off>;
using Float = mp::number<mp::mpfr_float_backend<100>, mp::et_off>;

}  // namespace

struct Value::State {
  std::variant<Rational, Float> number;
};

namespace {

template <class Kind>
Value value_of(Kind number) {
  return Value(std::make_shared<const Value::State>(Value::State{std::move(number)}));
}

const Rational* rational(const Value& x) { return std::get_if<Rational>(&x.state().number); }

Float to_float(const Value& x, mpfr_rnd_t mode = MPFR_RNDN) {
  if (rational(x) == nullptr) return std::get<Float>(x.state().number);
  Float result;
  mpfr_set_q(result.backend().data(), rational(x)->backend().data(), mode);
  return result;
}

template <class Operation>
Value combine(const Value& a, const Value& b, const Operation& operation) {
  if (rational(a) != nullptr && rational(b) != nullptr)
    return value_of(operation(*rational(a), *rational(b)));
  return value_of(operation(to_float(a), to_float(b)));
}

/// Tails of huge samples lie far below the exponents that MPFR allows by default.
Value apply(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), const Value& x) {
  mpfr_set_emin(mpfr_get_emin_min());
  mpfr_set_emax(mpfr_get_emax_max());
  Float result = to_float(x);
  function(result.backend().data(), result.backend().data(), MPFR_RNDN);
  return value_of(std::move(result));
}

double to_double(const Value& x, mpfr_rnd_t mode) {
  return mpfr_get_d(to_float(x, mode).backend().data(), mode);
}

}  // namespace

Value::Value(double value)
    : Value(std::isfinite(value) ? value_of(Rational(value)) : value_of(Float(value))) {}
Value Value::of_integer(std::int64_t value) { return value_of(Rational(value)); }
double Value::up() const { return to_double(*this, MPFR_RNDU); }
double Value::down() const { return to_double(*this, MPFR_RNDD); }

Value operator+(const Value& a, const Value& b) { return combine(a, b, std::plus()); }
Value operator-(const Value& a, const Value& b) { return combine(a, b, std::minus()); }
Value operator*(const Value& a, const Value& b) { return combine(a, b, std::multiplies()); }
Value operator/(const Value& a, const Value& b) { return combine(a, b, std::divides()); }

std::partial_ordering operator<=>(const Value& a, const Value& b) {
  if (rational(a) != nullptr && rational(b) != nullptr) return rational(a)->compare(*rational(b)) <=> 0;
  const Float x = to_float(a);
  const Float y = to_float(b);
  if (mpfr_unordered_p(x.backend().data(), y.backend().data()) != 0) return std::partial_ordering::unordered;
  return x.compare(y) <=> 0;
}

std::ostream& operator<<(std::ostream& stream, const Value& x) { return stream << to_float(x).str(20); }

Value power(const Value& x, std::int64_t exponent) {
  Value result = 1;
  for (Value factor = x; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * factor;
    if (exponent > 1) factor = square(factor);
  }
  return result;
}

Value sqrt(const Value& x) { return apply(mpfr_sqrt, x); }
Value exp(const Value& x) { return apply(mpfr_exp, x); }
Value log(const Value& x) { return apply(mpfr_log, x); }
Value log1p(const Value& x) { return apply(mpfr_log1p, x); }
Value erfc(const Value& x) { return apply(mpfr_erfc, x); }
Value zeta(const Value& x) { return apply(mpfr_zeta, x); }
Value log_factorial(const Value& x) { return apply(mpfr_lngamma, x + 1); }
Value pi() { return apply(mpfr_acos, -1); }

}  // namespace tailbound::testing
