// Data for the tests of this folder.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <tailbound/mean.hpp>
#include <vector>

#include "support/testing.hpp"

namespace tailbound::testing {

inline constexpr std::array all_methods{
    Method::hoeffding,         Method::kl,  Method::maurer_pontil,   Method::audibert,
    Method::hoeffding_bentkus, Method::dkw, Method::clopper_pearson, Method::betting};

inline constexpr Range unit{0, 1};

/// Independent values in [0, 1], skewed by a power, and rounded to multiples of `step`.
inline std::vector<double> skewed(std::uint64_t seed, std::size_t size, double power = 1,
                                  double step = 0x1p-53) {
  std::mt19937_64 engine(seed);
  std::vector<double> values(size);
  for (double& value : values)
    value = step * std::round(std::pow(static_cast<double>(engine() >> 11) * 0x1p-53, power) / step);
  return values;
}

/// For use inside for_all.
inline std::vector<double> any_sample(std::int64_t max_size, double step = 0x1p-53) {
  return skewed(*integer(0, 1'000'000), *integer(1, max_size), *log_uniform(0.1, 10), step);
}

inline bool contains(const Interval& interval, double x) {
  return interval.low.value() <= x && x <= interval.high.value();
}
inline double width(const Interval& interval) { return interval.high.value() - interval.low.value(); }
inline bool same(const Interval& a, const Interval& b) {
  return a.low.value() == b.low.value() && a.high.value() == b.high.value();
}
inline bool mentions(const std::string& message, const std::string& words) {
  return message.find(words) != std::string::npos;
}

}  // namespace tailbound::testing
