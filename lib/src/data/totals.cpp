#include "data/totals.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

/// A double is a whole number below 2^56 times 2^(4 bin - 1075). Such numbers and their squares are added as
/// integers, a block at a time.
struct Bin {
  Signed128 sum;
  Unsigned128 squares;
};
using Bins = std::array<Bin, 512>;
/// 2^16 squares of 112 bits fit in 128.
constexpr std::size_t block_length = std::size_t{1} << 16;

/// Returns how many values it took before one outside [least, most].
std::size_t fill(Bins& bins, std::span<const double> values, double least, double most) {
  constexpr std::uint64_t leading_bit = std::uint64_t{1} << 52;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!(least <= values[i] && values[i] <= most)) return i;
    const auto bits = std::bit_cast<std::uint64_t>(values[i]);
    const std::uint64_t magnitude = bits << 1 >> 1;
    const std::uint64_t exponent = std::max<std::uint64_t>(magnitude >> 52, 1);
    const std::uint64_t whole = (magnitude - (exponent - 1) * leading_bit) << (exponent % 4);
    const std::int64_t sign = static_cast<std::int64_t>(bits) >> 63;
    Bin& bin = bins[exponent / 4];
    bin.sum += (static_cast<std::int64_t>(whole) ^ sign) - sign;
    bin.squares += Unsigned128{whole} * whole;
  }
  return values.size();
}

Rational times_power_of_two(const Integer& whole, long exponent) {
  Rational value{whole};
  mpq_ptr raw = value.backend().data();
  (exponent < 0 ? mpq_div_2exp : mpq_mul_2exp)(raw, raw, std::abs(exponent));
  return value;
}

void drain(const Bins& bins, Totals& totals) {
  Integer sum;
  Integer squares;
  long last = static_cast<long>(bins.size());
  for (long i = last - 1; i >= 0; --i) {
    if (bins[i].squares == 0) continue;
    sum = (sum << (4 * (last - i))) + integer_of(bins[i].sum);
    squares = (squares << (8 * (last - i))) + integer_of(bins[i].squares);
    last = i;
  }
  totals.sum += times_power_of_two(sum, 4 * last - 1075);
  totals.squares += times_power_of_two(squares, 2 * (4 * last - 1075));
}

}  // namespace

Integer integer_of(Unsigned128 value) {
  Integer result;
  mpz_import(result.backend().data(), 1, 1, sizeof value, 0, 0, &value);
  return result;
}

Integer integer_of(Signed128 value) {
  const Integer magnitude = integer_of(static_cast<Unsigned128>(value < 0 ? -value : value));
  return value < 0 ? Integer(-magnitude) : magnitude;
}

Integer floor_of(const Rational& value) {
  Integer result;
  mpq_srcptr raw = value.backend().data();
  mpz_fdiv_q(result.backend().data(), mpq_numref(raw), mpq_denref(raw));
  return result;
}

double to_double(const Rational& value, Rounding rounding) {
  const WorkingPrecision precision(64, false);
  const mpfr_rnd_t mode = rounding == Rounding::up ? MPFR_RNDU : MPFR_RNDD;
  End rounded;
  mpfr_set_q(rounded, value.backend().data(), mode);
  return mpfr_get_d(rounded, mode) + 0.0;
}

std::string text_of(const Rational& value) {
  const double below = to_double(value, Rounding::down);
  if (below == to_double(value, Rounding::up)) return shortest(below);
  constexpr int digits = 30;
  const WorkingPrecision precision(256, true);
  const Precise number = make_rational(value);
  return best_decimal(number, Rounding::up, digits).value_or(decimal(number, Rounding::up, digits));
}

void Totals::add(const Rational& value) {
  ++count;
  sum += value;
  squares += value * value;
}

Totals ExactRange::to_unit(const Totals& totals) const {
  const Rational width = high - low;
  const Rational shifted = totals.sum - low * totals.count;
  return {totals.count, shifted / width, (totals.squares - low * (totals.sum + shifted)) / (width * width)};
}

std::string ExactRange::text() const { return "[" + text_of(low) + ", " + text_of(high) + "]"; }

void ExactRange::refuse(std::size_t index, const std::string& value) const {
  throw std::domain_error("data[" + std::to_string(index) + "] is " + value + ", but must be in " + text());
}

Totals totals_of(std::span<const double> values, const ExactRange& range) {
  const double least = to_double(range.low, Rounding::up);
  const double most = to_double(range.high, Rounding::down);
  Totals totals{.count = static_cast<std::int64_t>(values.size())};
  for (std::size_t first = 0; first < values.size(); first += block_length) {
    const auto block = values.subspan(first, std::min(block_length, values.size() - first));
    Bins bins{};
    const std::size_t taken = fill(bins, block, least, most);
    if (taken < block.size()) range.refuse(first + taken, shortest(block[taken]));
    drain(bins, totals);
  }
  return totals;
}

Totals totals_of(std::span<const Rational> values, const ExactRange& range) {
  Totals totals;
  for (const Rational& value : values) {
    if (value < range.low || range.high < value) range.refuse(totals.count, text_of(value));
    totals.add(value);
  }
  return totals;
}

}  // namespace tailbound::core
