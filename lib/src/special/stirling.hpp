// Ratios of peak(x) = x^x exp(-x) / x!, which is all that is left of the factorials in a probability once the
// divergence has been taken out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "number/elementary.hpp"
#include "number/precise.hpp"
#include "number/real.hpp"

namespace tailbound::core {

/// factor * exp(-exponent), which cannot underflow.
template <Real R>
struct Damped {
  R factor;
  R exponent;

  [[nodiscard]] R logarithm() const { return log(factor) - exponent; }
  /// A subnormal result is rounded only once.
  [[nodiscard]] R value() const {
    return certainly(exponent < 600) ? positive_part(factor) * exp(-exponent) : exp(logarithm());
  }
};

namespace kernel {

constexpr std::size_t tabulated_remainders = 256;
/// Bounds the absolute error of one remainder, with its share of the roundings of a sum of nine.
constexpr double stirling_error = 0x1p-52;

/// The series is cut before a term of 1 / (1680 x^7), which bounds the rest.
template <class F>
constexpr F stirling_series(F x) {
  const F r = 1.0 / x;
  const F r2 = r * r;
  return r * (1.0 / 12 - r2 * (1.0 / 360 - r2 * (1.0 / 1260)));
}

/// s(x) = ln x! - (x ln x - x + ln(2 pi x) / 2), from s(x) - s(x + 1) = atanh(t) / t - 1 at t = 1 / (2x + 1).
constexpr auto stirling_remainders = [] {
  std::array<double, tabulated_remainders> table{};
  double remainder = stirling_series<double>(tabulated_remainders);
  for (std::size_t x = tabulated_remainders - 1; x > 0; --x) {
    const double t2 = 1 / static_cast<double>((2 * x + 1) * (2 * x + 1));
    double difference = 0;
    for (int j = 20; j > 0; --j) difference = t2 * (1.0 / (2 * j + 1) + difference);
    table[x] = remainder += difference;
  }
  return table;
}();

/// The product of the peaks is exp(-remainder) / sqrt(spread).
template <class F>
struct Peaks {
  F spread = 1.0;
  F remainder = 0.0;

  template <std::size_t Size>
  explicit Peaks(const std::array<std::int64_t, Size>& counts) {
    constexpr double two_pi = 0x1.921fb54442d18p2;
#pragma GCC unroll 5
    for (const std::int64_t count : counts) {
      const F x = static_cast<double>(count);
      const auto index = static_cast<std::size_t>(count);
      spread = spread * greater_of(x * two_pi, 1.0);
      remainder =
          remainder + (index < tabulated_remainders ? F(stirling_remainders[index]) : stirling_series(x));
    }
  }
};

}  // namespace kernel

/// The logarithm of peak_ratio.
Precise log_peak_ratio(std::span<const std::int64_t> above, std::span<const std::int64_t> below);

/// The product of peak(x) over `above`, divided by that over `below`.
template <Real R, std::size_t Above, std::size_t Below>
Damped<R> peak_ratio(const std::array<std::int64_t, Above>& above,
                     const std::array<std::int64_t, Below>& below) {
  if constexpr (std::same_as<R, Precise>) {
    return {1, -log_peak_ratio(above, below)};
  } else {
    static_assert(Above + Below <= 9);
    using F = typename R::Plain;
    const kernel::Peaks<F> top(above);
    const kernel::Peaks<F> bottom(below);
    // Each count brings four roundings, which the root halves.
    constexpr double factor_error = 0x1p-48;
    constexpr double exponent_error = (Above + Below) * kernel::stirling_error;
    const F factor = sqrt(bottom.spread / top.spread);
    const F exponent = top.remainder - bottom.remainder;
    return {{factor * (1 - factor_error), factor * (1 + factor_error), true},
            {exponent - exponent_error, exponent + exponent_error, false}};
  }
}

}  // namespace tailbound::core
