// The numbers in which the tests compute the truth. They share no code with the library's.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <tailbound/results.hpp>

namespace tailbound::testing {

/// An exact rational under + - * / and integer powers, and a 100-digit float after any other function.
class Value {
 public:
  struct State;

  template <std::integral Integer>
  Value(Integer value) : Value(of_integer(static_cast<std::int64_t>(value))) {}
  Value(double value);
  template <Rounding Direction>
  Value(Bound<Direction> bound) : Value(bound.value()) {}
  explicit Value(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  [[nodiscard]] const State& state() const { return *state_; }
  /// The nearest double on each side.
  [[nodiscard]] double up() const;
  [[nodiscard]] double down() const;

 private:
  static Value of_integer(std::int64_t value);

  std::shared_ptr<const State> state_;
};

Value operator+(const Value& a, const Value& b);
Value operator-(const Value& a, const Value& b);
Value operator*(const Value& a, const Value& b);
Value operator/(const Value& a, const Value& b);
inline Value operator-(const Value& x) { return 0 - x; }
inline Value& operator+=(Value& a, const Value& b) { return a = a + b; }

/// A NaN is unordered, so that no assertion about it holds.
std::partial_ordering operator<=>(const Value& a, const Value& b);
inline bool operator==(const Value& a, const Value& b) { return std::is_eq(a <=> b); }
std::ostream& operator<<(std::ostream& stream, const Value& x);

inline Value abs(const Value& x) { return x < 0 ? -x : x; }
inline Value min(const Value& a, const Value& b) { return a < b ? a : b; }
inline Value max(const Value& a, const Value& b) { return a < b ? b : a; }
inline Value square(const Value& x) { return x * x; }
Value power(const Value& x, std::int64_t exponent);

Value sqrt(const Value& x);
Value exp(const Value& x);
Value log(const Value& x);
Value log1p(const Value& x);
Value erfc(const Value& x);
Value zeta(const Value& x);
/// ln Gamma(x + 1).
Value log_factorial(const Value& x);
Value pi();

/// Whether a and b differ by at most this share of b. The default leaves room for the library's rounding.
inline bool near(const Value& a, const Value& b, double tolerance = 1e-9) {
  return a == b || abs(a - b) <= tolerance * abs(b);
}

/// a <= b, for two certified results that may be equal before each is rounded.
inline bool at_most_up_to_rounding(const Value& a, const Value& b) { return a <= b || near(a, b); }

}  // namespace tailbound::testing
