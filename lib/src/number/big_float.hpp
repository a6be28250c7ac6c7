// Floating point at the working precision, rounded to nearest, for searches whose outcome is checked later.
//
// Boost's own type takes its precision from a default that all threads share.
#pragma once

#include <compare>

#include "number/precise_state.hpp"

namespace tailbound::core {

class BigFloat {
 public:
  BigFloat(double value = 0);
  /// Takes the lower end.
  explicit BigFloat(const Precise& value);
  BigFloat(const BigFloat& other);
  BigFloat& operator=(const BigFloat& other);

  explicit operator double() const;
  explicit operator Precise() const;

  BigFloat& operator+=(const BigFloat& other);
  BigFloat& operator-=(const BigFloat& other);
  BigFloat& operator*=(const BigFloat& other);
  BigFloat& operator/=(const BigFloat& other);
  friend BigFloat operator+(const BigFloat& a, const BigFloat& b);
  friend BigFloat operator-(const BigFloat& a, const BigFloat& b);
  friend BigFloat operator*(const BigFloat& a, const BigFloat& b);
  friend BigFloat operator/(const BigFloat& a, const BigFloat& b);
  friend BigFloat operator-(const BigFloat& x);
  friend BigFloat abs(const BigFloat& x);
  friend BigFloat sqrt(const BigFloat& x);
  friend std::partial_ordering operator<=>(const BigFloat& a, const BigFloat& b);
  friend bool operator==(const BigFloat& a, const BigFloat& b);

 private:
  /// What an MPFR function makes of the operands.
  template <class Operation, class... Operands>
  explicit BigFloat(Operation* operation, const Operands&... operands);

  End value_;
};

}  // namespace tailbound::core
