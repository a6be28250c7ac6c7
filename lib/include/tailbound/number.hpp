// Exact numbers going in, and safely rounded decimals coming out.
#pragma once

#include <concepts>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tailbound {

namespace detail {
struct Rational;  // Defined in rational.hpp, which alone needs Boost.
}

/// An exact rational number.
class Number {
 public:
  static constexpr int max_characters = 100'000;
  static constexpr int max_decimal_exponent = 1'000'000;

  /// No number: marks an argument that is a plain double.
  Number() = default;
  /// Reads "0.05", "1/3", "1e-400" or "2^-128". Anything else is a std::domain_error.
  Number(std::string_view text);
  Number(const char* text) : Number(std::string_view{text}) {}
  Number(const std::string& text) : Number(std::string_view{text}) {}
  template <std::integral Integer>
  Number(Integer value) : Number(std::to_string(value)) {}
  explicit Number(std::shared_ptr<const detail::Rational> value) : value_(std::move(value)) {}
  /// The value that a finite double has, which for 0.1 is not 1/10.
  static Number of_double(double value);

  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] const detail::Rational& rational() const { return *value_; }

 private:
  std::shared_ptr<const detail::Rational> value_;
};

/// Asks for a result with this many significant decimal digits.
struct Digits {
  static constexpr int max = 10'000;
  explicit constexpr Digits(int digits) : count(digits) {}
  int count;
};

/// A decimal that was rounded to the safe side, or "inf" or "-inf".
class Decimal {
 public:
  Decimal() = default;
  explicit Decimal(std::string text) : text_(std::move(text)) {}
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

std::ostream& operator<<(std::ostream& stream, const Decimal& decimal);

}  // namespace tailbound
