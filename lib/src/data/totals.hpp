// Exact sums of data, and the range that the data must lie in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <tailbound/rational.hpp>
#include <tailbound/results.hpp>

namespace tailbound::core {

using Integer = boost::multiprecision::mpz_int;
__extension__ using Signed128 = __int128;
__extension__ using Unsigned128 = unsigned __int128;

Integer integer_of(Unsigned128 value);
Integer integer_of(Signed128 value);
Integer floor_of(const Rational& value);
double to_double(const Rational& value, Rounding rounding);
/// For a message.
std::string text_of(const Rational& value);

struct Totals {
  std::int64_t count = 0;
  Rational sum{};
  Rational squares{};
};

struct ExactRange {
  Rational low;
  Rational high;

  [[nodiscard]] Rational to_unit(const Rational& value) const { return (value - low) / (high - low); }
  [[nodiscard]] Totals to_unit(const Totals& totals) const;
  /// Such as "[0, 7]".
  [[nodiscard]] std::string text() const;
  /// Throws the std::domain_error for an element of the data that is not in the range.
  [[noreturn]] void refuse(std::size_t index, const std::string& value) const;
};

/// Each refuses the first value that is not in the range.
Totals totals_of(std::span<const double> values, const ExactRange& range);
Totals totals_of(std::span<const Rational> values, const ExactRange& range);

}  // namespace tailbound::core
