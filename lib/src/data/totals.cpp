#include "data/totals.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "data/limbs.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {

template <>
const SumLimbs LimbKernel<Target::portable>::sum;
template <>
const SumLimbs LimbKernel<Target::avx2>::sum;
template <>
const SumLimbs LimbKernel<Target::avx512>::sum;

namespace {

/// A double as a whole number below 2^56 times 2^(4 bin - 1075).
struct Split {
  std::size_t bin;
  std::int64_t whole;
};
constexpr std::size_t bin_count = 512;
constexpr long bin_bits = 4;
constexpr long least_exponent = -1075;

Split split(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const std::uint64_t magnitude = bits << 1 >> 1;
  const std::uint64_t exponent = std::max<std::uint64_t>(magnitude >> 52, 1);
  const auto whole = static_cast<std::int64_t>((magnitude - ((exponent - 1) << 52)) << (exponent % bin_bits));
  const std::int64_t sign = static_cast<std::int64_t>(bits) >> 63;
  return {exponent / bin_bits, (whole ^ sign) - sign};
}

/// The sum of bins[i] 2^(power (4 i - 1075)).
template <class Whole>
Rational gathered(const std::array<Whole, bin_count>& bins, long power) {
  Integer sum;
  long last = bin_count;
  for (long i = last - 1; i >= 0; --i) {
    if (bins[i] == 0) continue;
    sum = (sum << (power * bin_bits * (last - i))) + integer_of(bins[i]);
    last = i;
  }
  Rational value{sum};
  const long exponent = power * (bin_bits * last + least_exponent);
  (exponent < 0 ? mpq_div_2exp : mpq_mul_2exp)(value.backend().data(), value.backend().data(),
                                               std::abs(exponent));
  return value;
}

SumLimbs limb_kernel() {
#if defined(__x86_64__)
  if (current_target() == Target::avx512) return LimbKernel<Target::avx512>::sum;
  if (current_target() == Target::avx2) return LimbKernel<Target::avx2>::sum;
#endif
  return LimbKernel<Target::portable>::sum;
}

/// Exact sums as 128-bit integers, in bins by exponent.
class Bins {
 public:
  /// So many squares of 112 bits fit in 128.
  static constexpr std::size_t capacity = std::size_t{1} << 16;

  void add(double value) {
    const auto [bin, whole] = split(value);
    sums_[bin] += whole;
    squares_[bin] += static_cast<Unsigned128>(Signed128{whole} * whole);
  }

  void add(const LimbSums& limbs) {
    for (std::size_t i = 0; i < limb_count; ++i) {
      add_to(sums_, limbs.sums[i]);
      for (std::size_t j = 0; j <= i; ++j) add_to(products_, limbs.products[i][j] * (j < i ? 2 : 1));
    }
  }

  void drain_into(Totals& totals) const {
    totals.sum += gathered(sums_, 1);
    totals.squares += gathered(squares_, 2) + gathered(products_, 1);
  }

 private:
  static void add_to(std::array<Signed128, bin_count>& bins, double term) {
    const auto [bin, whole] = split(term);
    bins[bin] += whole;
  }

  std::array<Signed128, bin_count> sums_{};
  std::array<Unsigned128, bin_count> squares_{};
  std::array<Signed128, bin_count> products_{};
};

/// Unlike denominators multiply, so one running sum would take quadratic time.
Totals summed_in_halves(std::span<const Rational> values) {
  if (values.size() == 1) return {1, values[0], values[0] * values[0]};
  Totals totals = summed_in_halves(values.first(values.size() / 2));
  const Totals rest = summed_in_halves(values.subspan(values.size() / 2));
  totals.count += rest.count;
  totals.sum += rest.sum;
  totals.squares += rest.squares;
  return totals;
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
  const SumLimbs sum_limbs = limb_kernel();
  for (std::size_t next = 0; next < values.size();) {
    Bins bins;
    for (const std::size_t full = std::min(values.size(), next + Bins::capacity); next < full;) {
      const std::size_t end = std::min(full, next + max_limb_block);
      const std::size_t in_vectors = (end - next) / max_lanes * max_lanes;
      const double* upcoming = values.data() + std::min(end, values.size() - in_vectors);
      if (LimbSums limbs{}; sum_limbs(&values[next], upcoming, in_vectors, least, most, limbs)) {
        bins.add(limbs);
        next += in_vectors;
      }
      for (; next < end; ++next) {
        if (!(least <= values[next] && values[next] <= most)) range.refuse(next, shortest(values[next]));
        bins.add(values[next]);
      }
    }
    bins.drain_into(totals);
  }
  return totals;
}

Totals totals_of(std::span<const Rational> values, const ExactRange& range) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] < range.low || range.high < values[i]) range.refuse(i, text_of(values[i]));
  }
  return values.empty() ? Totals() : summed_in_halves(values);
}

}  // namespace tailbound::core
