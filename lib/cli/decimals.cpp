#include "decimals.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include "number/text.hpp"

namespace tailbound::cli {
namespace {

using core::Signed128;
using core::Unsigned128;

constexpr int least_exponent = -Decimals::max_exponent - Decimals::max_characters;

constexpr auto powers_of_ten = [] {
  std::array<std::uint64_t, 20> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
  return powers;
}();

/// significand 10^exponent, unless the significand is too long for 64 bits.
struct Written {
  bool negative = false;
  bool fits = true;
  std::uint64_t significand = 0;
  int exponent = 0;
};

/// [sign] digits [point digits] [e [sign] digits]
class Scanner {
 public:
  explicit Scanner(std::string_view text) : next_(text.data()), end_(next_ + text.size()) {}

  std::optional<Written> decimal(char point) {
    Written number{.negative = minus()};
    const std::size_t whole_digits = digits(number.significand, number.fits);
    std::uint64_t fraction = 0;
    const std::size_t places = take(point) ? digits(fraction, number.fits) : 0;
    if (whole_digits + places == 0) return std::nullopt;
    if (number.significand != 0) {
      number.fits = number.fits && places < powers_of_ten.size() &&
                    !__builtin_mul_overflow(number.significand, powers_of_ten[places], &number.significand);
    }
    number.fits = number.fits && !__builtin_add_overflow(number.significand, fraction, &number.significand);
    number.exponent = -static_cast<int>(places);
    if (take('e') || take('E')) {
      const bool negative = minus();
      std::uint64_t power = 0;
      bool fits = true;
      if (digits(power, fits) == 0) return std::nullopt;
      if (!fits || power > Decimals::max_exponent)
        throw std::domain_error("the exponent is beyond the limit of 1000");
      number.exponent += negative ? -static_cast<int>(power) : static_cast<int>(power);
    }
    return next_ == end_ ? std::optional(number) : std::nullopt;
  }

 private:
  bool take(char letter) {
    if (next_ == end_ || *next_ != letter) return false;
    ++next_;
    return true;
  }
  bool minus() { return !take('+') && take('-'); }

  std::size_t digits(std::uint64_t& value, bool& fits) {
    const auto [stop, error] = std::from_chars(next_, end_, value);
    fits = fits && error != std::errc::result_out_of_range;
    return static_cast<std::size_t>(stop - std::exchange(next_, stop));
  }

  const char* next_;
  const char* end_;
};

[[noreturn, gnu::noinline]] void refuse_text(std::string_view cell, char point) {
  const char other_point = point == '.' ? ',' : '.';
  const char* hint = !Scanner(cell).decimal(other_point) ? ""
                     : point == '.' ? "; if the comma marks decimals, give --decimal-comma"
                                    : " with a decimal comma";
  throw NotANumber(core::quoted(cell) + " is not a number" + hint);
}

/// Cut to [-2^64, 2^64], just beyond every significand.
Signed128 clamped(const core::Integer& value) {
  const core::Integer size = abs(value);
  const Signed128 magnitude =
      (size >> 64) != 0 ? Signed128{1} << 64 : Signed128{size.convert_to<std::uint64_t>()};
  return value < 0 ? -magnitude : magnitude;
}

}  // namespace

/// The values that are whole multiples of one power of ten, its `unit`.
struct Decimals::Decade {
  Rational unit;
  /// The multiples from `least` to `most` are in the range.
  Signed128 least;
  Signed128 most;
  bool least_is_low;
  bool most_is_high;
  /// On the scale [0, 1]: where `least` lies, and the distance to the next multiple.
  double offset;
  double step;

  Signed128 sum = 0;
  Unsigned128 squares = 0;
  std::uint64_t carries = 0;
};

/// A value in the range. It has no decade if it is too long.
struct Decimals::Short {
  Decade* decade;
  Signed128 multiple;
  std::uint64_t magnitude;
};

Decimals::Decimals(core::ExactRange range, char point, bool ends_only)
    : range_(std::move(range)),
      point_(point),
      ends_only_(ends_only),
      decades_(max_exponent - least_exponent + 1) {}

Decimals::~Decimals() = default;

[[gnu::flatten]] void Decimals::add_to_totals(std::string_view cell) {
  // Files of single digits have the most rows for their size. A digit is checked once, and then only counted.
  if (const auto digit = static_cast<unsigned>(cell.front() - '0'); cell.size() == 1 && digit < 10) {
    if (digit_counts_[digit] == 0) (void)read(cell);
    ++digit_counts_[digit];
    return;
  }
  const auto [decade, multiple, magnitude] = read(cell);
  if (decade == nullptr) return long_values_.add(read_long(cell));
  ++short_values_;
  decade->sum += multiple;
  decade->carries +=
      __builtin_add_overflow(decade->squares, Unsigned128{magnitude} * magnitude, &decade->squares) ? 1 : 0;
}

core::Totals Decimals::totals() const {
  core::Totals totals = long_values_;
  totals.count += short_values_;
  for (int digit = 0; digit < 10; ++digit) {
    totals.count += digit_counts_[digit];
    totals.sum += Rational(digit_counts_[digit]) * digit;
    totals.squares += Rational(digit_counts_[digit]) * digit * digit;
  }
  for (const auto& decade : decades_) {
    if (!decade) continue;
    const core::Integer squares = (core::Integer(decade->carries) << 128) + core::integer_of(decade->squares);
    totals.sum += decade->unit * Rational(core::integer_of(decade->sum));
    totals.squares += decade->unit * decade->unit * Rational(squares);
  }
  return totals;
}

[[gnu::flatten]] double Decimals::to_unit(std::string_view cell) {
  const Short value = read(cell);
  if (value.decade == nullptr) return core::to_double(range_.to_unit(read_long(cell)), Rounding::down);
  // Both terms are non-negative, and the sum errs by at most 5 units of 2^-53.
  const auto steps = static_cast<double>(value.multiple - value.decade->least);
  return std::min(1.0, steps * value.decade->step + value.decade->offset);
}

std::string Decimals::checked_text(std::string_view cell) {
  if (read(cell).decade == nullptr) (void)read_long(cell);
  return with_point(cell);
}

Decimals::Short Decimals::read(std::string_view cell) {
  if (cell.size() > max_characters)
    throw std::domain_error("the value is longer than the limit of 1000 characters");
  const std::optional<Written> number = Scanner(cell).decimal(point_);
  if (!number) refuse_text(cell, point_);
  if (!number->fits) return {};
  const auto& made = decades_[number->exponent - least_exponent];
  Decade& own = made ? *made : decade(number->exponent);
  const Signed128 multiple =
      number->negative ? -Signed128{number->significand} : Signed128{number->significand};
  // Without branches, as the ends of 0-or-1 data come in no order.
  const bool at_end =
      ((multiple == own.least) & own.least_is_low) | ((multiple == own.most) & own.most_is_high);
  if (multiple < own.least || own.most < multiple || (ends_only_ && !at_end)) refuse_value(cell);
  return {&own, multiple, number->significand};
}

[[gnu::noinline]] Decimals::Decade& Decimals::decade(int exponent) {
  const Rational unit = to_rational(Number{"1e" + std::to_string(exponent)});
  const Signed128 least = clamped(-core::floor_of(-range_.low / unit));
  const Signed128 most = clamped(core::floor_of(range_.high / unit));
  const Rational first = unit * Rational(core::integer_of(least));
  // A step above 1 leaves at most one multiple in the range, and is never taken.
  const double step = std::min(1.0, core::to_double(unit / (range_.high - range_.low), Rounding::down));
  auto& slot = decades_[exponent - least_exponent];
  slot = std::make_unique<Decade>(Decade{unit, least, most, first == range_.low,
                                         unit * Rational(core::integer_of(most)) == range_.high,
                                         core::to_double(range_.to_unit(first), Rounding::down), step});
  return *slot;
}

std::string Decimals::with_point(std::string_view cell) const {
  std::string text(cell);
  std::ranges::replace(text, point_, '.');
  return text;
}

[[gnu::noinline]] Rational Decimals::read_long(std::string_view cell) const {
  Rational value = to_rational(Number{with_point(cell)});
  if (value < range_.low || range_.high < value ||
      (ends_only_ && value != range_.low && value != range_.high))
    refuse_value(cell);
  return value;
}

[[gnu::noinline]] void Decimals::refuse_value(std::string_view cell) const {
  throw std::domain_error("the value is " + core::quoted(cell) + ", but " +
                          (ends_only_ ? "clopper_pearson needs one of the ends of " : "must be in ") +
                          range_.text());
}

}  // namespace tailbound::cli
