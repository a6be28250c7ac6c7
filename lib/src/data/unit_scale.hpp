// Between a range and [0, 1], in plain doubles.
#pragma once

#include <algorithm>
#include <cmath>
#include <tailbound/quantity.hpp>

#include "number/fast.hpp"

namespace tailbound::core {

/// How far a value that was rescaled in doubles may be from its exact image.
constexpr double rescaling_error = 0x1p-50;

/// At least, and at most, a number that was rounded to x.
inline double step_up(double x) { return std::nextafter(x, infinite); }
inline double step_down(double x) { return std::nextafter(x, -infinite); }

class UnitScale {
 public:
  explicit UnitScale(Range range)
      : range_(range),
        factor_(range.high() - range.low() < infinite ? 1 : 0.5),
        width_(range.high() * factor_ - range.low() * factor_) {}

  /// Three roundings. All are monotone, so the range maps into [0, 1].
  [[nodiscard]] double to_unit(double x) const { return (x * factor_ - range_.low() * factor_) / width_; }

  /// The range without these shares of it at each end, rounded outward.
  [[nodiscard]] Interval trimmed(double share_below, double share_above) const {
    return {LowerBound{advanced(range_.low(), share_below)},
            UpperBound{0.0 - advanced(-range_.high(), share_above)}};
  }

 private:
  [[nodiscard]] double advanced(double end, double share) const {
    if (share <= 0) return end;
    const double distance = step_down(step_down(width_) * share);
    return std::max(end, step_down(end * factor_ + distance) / factor_);
  }

  Range range_;
  /// Halves a range whose width would overflow.
  double factor_;
  double width_;
};

}  // namespace tailbound::core
