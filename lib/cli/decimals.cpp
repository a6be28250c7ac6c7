#include "decimals.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "number/text.hpp"
#include "scanner.hpp"

namespace tailbound::cli {
namespace {

using core::Integer;
using core::Signed128;
using core::Unsigned128;

constexpr int least_exponent = -max_cell_exponent - max_cell_characters;

[[noreturn, gnu::noinline]] void refuse_text(std::string_view cell, char point) {
  const char other_point = point == '.' ? ',' : '.';
  const char* hint = !Scanner(cell).decimal(other_point) ? ""
                     : point == '.' ? "; if the comma marks decimals, give --decimal-comma"
                                    : " with a decimal comma";
  throw NotANumber(core::quoted(cell) + " is not a number" + hint);
}

/// Just beyond every significand of this type.
template <class Whole>
Integer beyond_significands() {
  return Integer(1) << (std::same_as<Whole, Integer> ? 4 * max_cell_characters : 64);
}

template <class Whole>
Whole narrowed(const Integer& value) {
  if constexpr (std::same_as<Whole, Integer>) {
    return value;
  } else {
    const Integer size = abs(value);
    const Signed128 magnitude =
        (size >> 64) != 0 ? Signed128{1} << 64 : Signed128{size.convert_to<std::uint64_t>()};
    return value < 0 ? -magnitude : magnitude;
  }
}

/// The whole multiples of one unit that lie in the range.
template <class Whole>
struct Multiples {
  Multiples(const core::ExactRange& range, const Rational& unit) {
    const Integer limit = beyond_significands<Whole>();
    const Integer first = std::clamp<Integer>(-core::floor_of(-range.low / unit), -limit, limit);
    const Integer last = std::clamp<Integer>(core::floor_of(range.high / unit), -limit, limit);
    least = narrowed<Whole>(first);
    most = narrowed<Whole>(last);
    least_is_low = unit * first == range.low;
    most_is_high = unit * last == range.high;
    offset = core::to_double(range.to_unit(Rational(unit * first)), Rounding::down);
    // A step above 1 leaves at most one multiple in the range, and is never taken.
    step = std::min(1.0, core::to_double(unit / (range.high - range.low), Rounding::down));
  }

  [[nodiscard]] bool admit(const Whole& multiple, bool ends_only) const {
    // Without branches, as the ends of 0-or-1 data come in no order.
    const bool at_least = multiple == least;
    const bool at_most = multiple == most;
    const bool at_end = (at_least & least_is_low) | (at_most & most_is_high);
    return least <= multiple && multiple <= most && (!ends_only || at_end);
  }

  /// Both terms are non-negative, and the sum errs by at most 6 units of 2^-53.
  [[nodiscard]] double to_unit(const Whole& multiple) const {
    return std::min(1.0, static_cast<double>(Whole(multiple - least)) * step + offset);
  }

  Whole least;
  Whole most;
  bool least_is_low;
  bool most_is_high;
  /// On the scale [0, 1]: where `least` lies, and the distance to the next multiple.
  double offset;
  double step;
};

}  // namespace

/// The values that are whole multiples of one power of ten, its `unit`. Short ones have significands of 64
/// bits.
struct Decimals::Decade {
  Rational unit;
  Multiples<Signed128> short_ones;
  Multiples<Integer> long_ones;

  Signed128 sum = 0;
  Unsigned128 squares = 0;
  std::uint64_t carries = 0;
  Integer long_sum{};
  Integer long_squares{};
};

/// A value in the range. If it is long, its multiple is left in `long_multiple_`.
struct Decimals::Value {
  Decade& decade;
  bool is_short;
  Signed128 multiple;
  std::uint64_t magnitude;
};

Decimals::Decimals(core::ExactRange range, char point, bool ends_only)
    : range_(std::move(range)),
      point_(point),
      ends_only_(ends_only),
      decades_(max_cell_exponent - least_exponent + 1) {}

Decimals::~Decimals() = default;

void Decimals::add_to_totals(std::string_view cell) {
  // Files of single digits have the most rows for their size. A digit is checked once, and then only counted.
  if (const auto digit = static_cast<unsigned>(cell.front() - '0'); cell.size() == 1 && digit < 10) {
    if (digit_counts_[digit] == 0) (void)to_unit(cell);
    ++digit_counts_[digit];
    return;
  }
  const auto [decade, is_short, multiple, magnitude] = read(cell);
  ++longer_cells_;
  if (is_short) {
    decade.sum += multiple;
    decade.carries +=
        __builtin_add_overflow(decade.squares, Unsigned128{magnitude} * magnitude, &decade.squares) ? 1 : 0;
  } else {
    decade.long_sum += long_multiple_;
    mpz_addmul(decade.long_squares.backend().data(), long_multiple_.backend().data(),
               long_multiple_.backend().data());
  }
}

core::Totals Decimals::totals() const {
  core::Totals totals{.count = longer_cells_};
  for (int digit = 0; digit < 10; ++digit) {
    totals.count += digit_counts_[digit];
    totals.sum += Rational(digit_counts_[digit]) * digit;
    totals.squares += Rational(digit_counts_[digit]) * digit * digit;
  }
  for (const auto& decade : decades_) {
    if (!decade) continue;
    const Integer sum = decade->long_sum + core::integer_of(decade->sum);
    const Integer squares =
        decade->long_squares + (Integer(decade->carries) << 128) + core::integer_of(decade->squares);
    totals.sum += decade->unit * sum;
    totals.squares += decade->unit * decade->unit * squares;
  }
  return totals;
}

double Decimals::to_unit(std::string_view cell) {
  const Value value = read(cell);
  return value.is_short ? value.decade.short_ones.to_unit(value.multiple) : long_to_unit(value.decade);
}

std::string Decimals::checked_text(std::string_view cell) {
  (void)to_unit(cell);
  std::string text(cell);
  std::ranges::replace(text, point_, '.');
  return text;
}

[[gnu::flatten]] inline Decimals::Value Decimals::read(std::string_view cell) {
  if (cell.size() > max_cell_characters)
    throw std::domain_error("the value is longer than the limit of 1000 characters");
  const std::optional<Written> number = Scanner(cell).decimal(point_);
  if (!number) refuse_text(cell, point_);
  const auto& made = decades_[number->exponent - least_exponent];
  Decade& own = made ? *made : decade(number->exponent);
  const Signed128 multiple =
      number->negative ? -Signed128{number->significand} : Signed128{number->significand};
  if (!(number->fits ? own.short_ones.admit(multiple, ends_only_) : read_long(cell, own))) refuse_value(cell);
  return {own, number->fits, multiple, number->significand};
}

[[gnu::noinline]] Decimals::Decade& Decimals::decade(int exponent) {
  const Rational unit = to_rational(Number{"1e" + std::to_string(exponent)});
  auto& slot = decades_[exponent - least_exponent];
  slot = std::make_unique<Decade>(Decade{unit, {range_, unit}, {range_, unit}});
  return *slot;
}

[[gnu::noinline]] bool Decimals::read_long(std::string_view cell, const Decade& decade) {
  std::array<char, max_cell_characters + 1> figures;
  char* end = figures.data();
  for (const char letter : cell) {
    if (letter == 'e' || letter == 'E') break;
    if (letter != point_ && letter != '+') *end++ = letter;
  }
  *end = 0;
  mpz_set_str(long_multiple_.backend().data(), figures.data(), 10);
  return decade.long_ones.admit(long_multiple_, ends_only_);
}

[[gnu::noinline]] double Decimals::long_to_unit(const Decade& decade) const {
  // A smaller step loses digits, and the number of steps may overflow.
  if (decade.long_ones.step >= 0x1p-1000) return decade.long_ones.to_unit(long_multiple_);
  return core::to_double(range_.to_unit(Rational(decade.unit * long_multiple_)), Rounding::down);
}

[[gnu::noinline]] void Decimals::refuse_value(std::string_view cell) const {
  throw std::domain_error("the value is " + core::quoted(cell) + ", but " +
                          (ends_only_ ? "clopper_pearson needs one of the ends of " : "must be in ") +
                          range_.text());
}

}  // namespace tailbound::cli
