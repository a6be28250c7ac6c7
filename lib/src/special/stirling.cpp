#include "special/stirling.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

/// The terms of a logarithm of a peak are up to 2^69, and cancel.
constexpr long guard_bits = 72;

/// Every exact tail starts from a ratio of peaks. For a long law its cost grows nearly as the cube of the
/// digits.
constexpr int max_digits_of_long_law = 3000;
constexpr std::int64_t max_count_of_short_law = 5000;

void check_work(std::span<const std::int64_t> counts) {
  if (asked_bits() <= bits_for(max_digits_of_long_law)) return;
  for (const std::int64_t count : counts) {
    if (count <= max_count_of_short_law) continue;
    throw std::domain_error("digits is above " + std::to_string(max_digits_of_long_law) +
                            ", the limit for an exact tail with a count above " +
                            std::to_string(max_count_of_short_law));
  }
}

Precise log_factorial(std::int64_t x) {
  // Multiplying out is quicker than Stirling's series, until x is well above the number of bits.
  const bool by_product = x <= WorkingPrecision::bits() * WorkingPrecision::bits() / 256;
  const Precise successor = Precise::of_count(x) + 1;
  const Precise found = make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    const int inexact = by_product ? mpfr_fac_ui(lo, static_cast<unsigned long>(x), MPFR_RNDD)
                                   : mpfr_lngamma(lo, successor.state().lo, MPFR_RNDD);
    set_above(hi, lo, inexact);
  });
  return by_product ? log(found) : found;
}

/// The sum of ln peak(x) over the counts that `others` does not cancel.
Precise log_peaks(const std::vector<std::int64_t>& counts, const std::vector<std::int64_t>& others) {
  std::vector<std::int64_t> left;
  std::ranges::set_difference(counts, others, std::back_inserter(left));
  Precise sum = 0;
  for (const std::int64_t count : left) {
    const Precise x = Precise::of_count(count);
    if (count > 0) sum = sum + (x * log(x) - x - log_factorial(count));
  }
  return sum;
}

std::vector<std::int64_t> sorted(std::span<const std::int64_t> counts) {
  std::vector<std::int64_t> copy(counts.begin(), counts.end());
  std::ranges::sort(copy);
  return copy;
}

}  // namespace

Precise log_peak_ratio(std::span<const std::int64_t> above, std::span<const std::int64_t> below) {
  check_work(above);
  check_work(below);
  const WorkingPrecision raised(WorkingPrecision::bits() + guard_bits, false);
  const std::vector<std::int64_t> top = sorted(above);
  const std::vector<std::int64_t> bottom = sorted(below);
  return log_peaks(top, bottom) - log_peaks(bottom, top);
}

}  // namespace tailbound::core
