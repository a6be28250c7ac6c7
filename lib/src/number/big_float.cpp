#include "number/big_float.hpp"

namespace tailbound::core {

template <class Operation, class... Operands>
BigFloat::BigFloat(Operation* operation, const Operands&... operands) {
  operation(value_, operands..., MPFR_RNDN);
}

BigFloat::BigFloat(double value) : BigFloat(mpfr_set_d, value) {}
BigFloat::BigFloat(const Precise& value) : BigFloat(mpfr_set, value.state().lo) {}
BigFloat::BigFloat(const BigFloat& other) : BigFloat(mpfr_set, other.value_) {}

BigFloat& BigFloat::operator=(const BigFloat& other) {
  if (this != &other) mpfr_set(mpfr_ptr{value_}, mpfr_srcptr{other.value_}, MPFR_RNDN);
  return *this;
}

BigFloat::operator double() const { return mpfr_get_d(value_, MPFR_RNDN); }

BigFloat::operator Precise() const {
  return mpfr_unordered_p(value_, value_) != 0 ? Precise::unknown() : make_point(value_);
}

BigFloat& BigFloat::operator+=(const BigFloat& other) {
  mpfr_add(value_, value_, other.value_, MPFR_RNDN);
  return *this;
}
BigFloat& BigFloat::operator-=(const BigFloat& other) {
  mpfr_sub(value_, value_, other.value_, MPFR_RNDN);
  return *this;
}
BigFloat& BigFloat::operator*=(const BigFloat& other) {
  mpfr_mul(value_, value_, other.value_, MPFR_RNDN);
  return *this;
}
BigFloat& BigFloat::operator/=(const BigFloat& other) { return *this = *this / other; }

BigFloat operator+(const BigFloat& a, const BigFloat& b) { return BigFloat(mpfr_add, a.value_, b.value_); }
BigFloat operator-(const BigFloat& a, const BigFloat& b) { return BigFloat(mpfr_sub, a.value_, b.value_); }
BigFloat operator*(const BigFloat& a, const BigFloat& b) { return BigFloat(mpfr_mul, a.value_, b.value_); }
BigFloat operator/(const BigFloat& a, const BigFloat& b) { return BigFloat(mpfr_div, a.value_, b.value_); }
BigFloat operator-(const BigFloat& x) { return BigFloat(mpfr_neg, x.value_); }
BigFloat abs(const BigFloat& x) { return BigFloat(mpfr_abs, x.value_); }
BigFloat sqrt(const BigFloat& x) { return BigFloat(mpfr_sqrt, x.value_); }

std::partial_ordering operator<=>(const BigFloat& a, const BigFloat& b) {
  if (mpfr_unordered_p(a.value_, b.value_) != 0) return std::partial_ordering::unordered;
  return mpfr_cmp(a.value_, b.value_) <=> 0;
}
bool operator==(const BigFloat& a, const BigFloat& b) { return mpfr_equal_p(a.value_, b.value_) != 0; }

}  // namespace tailbound::core
