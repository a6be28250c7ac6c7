// The root search on Precise numbers. Its points are chosen freely; only a certain comparison moves an end.
#include "solve/root.hpp"

#include <algorithm>
#include <optional>

namespace tailbound::core {
namespace {

using Curve = std::function<Precise(const Precise&)>;

class RootSearch {
 public:
  RootSearch(const Curve& curve, Precise level, const Precise& limit)
      : curve_(curve), level_(std::move(level)), limit_(lower_end(limit)), above_(upper_end(limit)) {}

  Precise run() {
    const bool bounded = certainly(limit_ < Precise::infinity());
    if (bounded && !probe(lower_end(limit_ * (1 - resolution_)))) return enclosure();
    if (!narrow_enough() && find_magnitude(bounded) && (!bounded || find_distance_to_limit())) interpolate();
    return enclosure();
  }

 private:
  struct Point {
    Precise x;
    Precise excess;
  };

  /// Moves an end to x. If the curve is too near the level to tell, closes in around x and returns false.
  bool probe(const Precise& x) {
    if (!certainly(0 < x)) return false;
    if (classify(x)) return true;
    close_in(x);
    return false;
  }

  bool classify(const Precise& x) {
    const Precise excess = curve_(x) - level_;
    previous_ = std::exchange(latest_, Point{x, lower_end(excess)});
    if (certainly(excess <= 0)) {
      below_ = max(below_, x);
    } else if (certainly(0 <= excess)) {
      above_ = min(above_, x);
    } else {
      return false;
    }
    return true;
  }

  /// Tries ever wider steps to both sides of x, until the ends are that near.
  void close_in(const Precise& x) {
    for (long bits = resolution_bits_, stride = 8; bits > 0; bits -= stride, stride *= 2) {
      const Precise step = x * Precise::power_of_two(-bits);
      const Precise left = lower_end(x - step);
      const Precise right = upper_end(x + step);
      if (certainly(below_ < left)) classify(left);
      if (certainly(right < min(above_, limit_))) classify(right);
      if (certainly(left <= below_ && above_ <= right)) return;
    }
  }

  /// Gallops and then bisects on the exponent, until the ends are within a factor of 2.
  bool find_magnitude(bool bounded) {
    if (!bounded && !probe(1)) return false;
    for (long stride = 1; !certainly(0 < below_ && above_ < Precise::infinity()); stride *= 2) {
      if (stride > max_stride) return false;
      const Precise factor = Precise::power_of_two(stride);
      if (!probe(lower_end(certainly(0 < below_) ? below_ * factor : above_ / factor))) return false;
    }
    while (certainly(2 * below_ < above_)) {
      if (!probe(lower_end(sqrt(below_) * sqrt(above_)))) return false;
    }
    return true;
  }

  /// The same for the distance to the limit, where a curve may be steep.
  bool find_distance_to_limit() {
    for (long stride = 1; !narrow_enough() && certainly(2 * (limit_ - above_) < limit_ - below_);
         stride *= 2) {
      const Precise far = limit_ - below_;
      const Precise galloped = far * Precise::power_of_two(-std::min(stride, resolution_bits_));
      if (!probe(lower_end(limit_ - max(galloped, sqrt(far * (limit_ - above_)))))) return false;
      stride = std::min(stride, resolution_bits_);
    }
    return true;
  }

  /// Secant steps, with bisection whenever they leave the bracket or stop shrinking.
  void interpolate() {
    Precise allowed = above_ - below_;
    for (long steps = 0; steps < 4 * resolution_bits_ && !narrow_enough(); ++steps) {
      Precise next = lower_end((below_ + above_) / 2);
      if (previous_) {
        const auto& [x, excess] = *latest_;
        const Precise step = excess * (x - previous_->x) / (excess - previous_->excess);
        const Precise secant = lower_end(x - step);
        if (certainly(abs(step) <= x * resolution_)) {
          close_in(secant);
          return;
        }
        if (certainly(below_ < secant && secant < above_ && abs(step) < allowed)) next = secant;
        allowed = allowed * 3 / 4;
      }
      if (!probe(next)) return;
    }
  }

  [[nodiscard]] bool narrow_enough() const { return certainly(above_ - below_ <= 4 * below_ * resolution_); }
  [[nodiscard]] Precise enclosure() const { return hull(below_, above_); }

  /// Keeps products of a few such numbers inside MPFR's exponent range.
  static constexpr long max_stride = 1L << 56;

  const Curve& curve_;
  Precise level_;
  Precise limit_;
  Precise below_ = 0;
  Precise above_;
  std::optional<Point> latest_;
  std::optional<Point> previous_;
  long resolution_bits_ = WorkingPrecision::bits() - 16;
  Precise resolution_ = Precise::power_of_two(-resolution_bits_);
};

}  // namespace

Precise find_root(const Curve& curve, const Precise& level, const Precise& limit) {
  return RootSearch(curve, level, positive_part(limit)).run();
}

}  // namespace tailbound::core
