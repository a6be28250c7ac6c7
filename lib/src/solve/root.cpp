// The root search on Precise numbers. Its points are chosen freely; only a certain comparison moves an end.
#include "solve/root.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "number/plain_log.hpp"
#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

using Curve = std::function<Precise(const Precise&)>;

/// Near ln x for any exponent, or NaN.
double rough_log(const Precise& x) {
  if (!is_regular(x.state().lo) || sign(x.state().lo) < 0) return NAN;
  long twos = 0;
  const double mantissa = mpfr_get_d_2exp(&twos, x.state().lo, MPFR_RNDN);
  return portable::plain_log(mantissa) + static_cast<double>(twos) * std::numbers::ln2;
}

/// Near exp(x), by a Pade fraction.
Precise rough_exp(double x) {
  const double twos = std::round(x * std::numbers::log2e);
  const double rest = x - twos * std::numbers::ln2;
  const double even = rest * rest + 12;
  return Precise::power_of_two(static_cast<long>(twos)) *
         Precise::of_double((even + 6 * rest) / (even - 6 * rest));
}

/// Once `above` is less than the limit, the root is at most that.
struct Bracket {
  Precise below;
  Precise above;
};

class RootSearch {
 public:
  /// `limit` is a single number.
  RootSearch(const Curve& curve, const Precise& level, const Precise& limit)
      : curve_(curve), level_(level), limit_(limit), above_(limit) {}

  Bracket run() {  // NOLINT(misc-no-recursion)
    if (WorkingPrecision::bits() > most_bits_at_once) {
      start_from_fewer_bits();
    } else {
      start_from_power_law();
    }
    if (!narrow_enough() && find_magnitude() && find_distance_to_limit()) interpolate();
    return {below_, above_};
  }

 private:
  struct Point {
    Precise x;
    Precise height;
  };

  /// One secant step through the ends of a bracket doubles its digits.
  void start_from_fewer_bits() {  // NOLINT(misc-no-recursion)
    const auto [below, above] = [this] {
      const WorkingPrecision half(WorkingPrecision::bits() / 2 + 24, false);
      return RootSearch(curve_, level_, limit_).run();
    }();
    below_ = below;
    above_ = above;
    if (certainly(0 < below && above < limit_)) classify(below), classify(above);
  }

  /// Most curves are near a power of x, or of the odds x / (limit - x). Secant steps on logarithmic axes then
  /// give a narrow bracket at once. Where they fail, they have done no harm.
  void start_from_power_law() {
    constexpr int max_steps = 20;
    constexpr double near_step = 0x1p-10;
    const bool bounded = certainly(limit_ < Precise::infinity());
    const Precise most_odds = bounded ? 1 / resolution_ : limit_;
    Precise odds = 1;
    double step = 0;
    double gap = 0;
    for (int steps = 0; steps < max_steps; ++steps) {
      const Precise x = lower_end(bounded ? limit_ * odds / (1 + odds) : odds);
      if (!certainly(below_ < x && x < above_) || !classify(x)) return;
      if (steps > 1 && std::abs(step) < near_step) return;
      const double last_gap = std::exchange(gap, rough_log(latest_->height / level_));
      const double outward = certainly(x <= below_) ? 1 : -1;
      const double secant = step * gap / (last_gap - gap);
      // A flat stretch must not throw the search far off.
      const double reach = 32 + 16 * std::abs(step);
      step = secant * outward > 0 ? std::clamp(secant, -reach, reach) : outward * (1 + 2 * std::abs(step));
      if (std::abs(step) > static_cast<double>(max_exponent) / 4) return;
      // The last step goes a little too far, to land on the other side.
      odds = lower_end(min(odds * rough_exp(std::abs(step) < near_step ? step * 1.125 : step), most_odds));
    }
  }

  /// Moves an end to x. If the curve is too near the level to tell, closes in around x and returns false.
  bool probe(const Precise& x) {
    if (!certainly(below_ < x && x < above_)) return false;
    if (classify(x)) return true;
    close_in(x);
    return false;
  }

  /// For an x in the bracket.
  bool classify(const Precise& x) {
    const Precise height = curve_(x);
    previous_ = std::exchange(latest_, Point{x, lower_end(height)});
    if (certainly(height <= level_)) {
      below_ = x;
    } else if (certainly(level_ <= height)) {
      above_ = x;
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
      for (const Precise& side : {left, right}) {
        if (certainly(below_ < side && side < above_)) classify(side);
      }
      if (certainly(left <= below_ && above_ <= right)) return;
    }
  }

  /// Gallops and then bisects on the exponent, until the ends are within a factor of 2.
  bool find_magnitude() {
    const Precise infinity = Precise::infinity();
    const Precise farthest = Precise::power_of_two(max_exponent);
    if (certainly(below_ <= 0 && infinity <= above_) && !probe(1)) return false;
    for (Precise factor = 2; !certainly(0 < below_ && above_ < infinity); factor = square(factor)) {
      if (certainly(farthest < below_ || above_ * farthest < 1)) return false;
      if (!probe(lower_end(certainly(0 < below_) ? below_ * factor : above_ / factor))) return false;
    }
    while (certainly(2 * below_ < above_)) {
      if (!probe(lower_end(sqrt(below_) * sqrt(above_)))) return false;
    }
    return true;
  }

  /// The same for the distance to the limit, where a curve may be steep.
  bool find_distance_to_limit() {
    if (certainly(limit_ <= above_) && !probe(lower_end(limit_ * (1 - resolution_)))) return false;
    for (long stride = 1; !narrow_enough() && certainly(2 * (limit_ - above_) < limit_ - below_);
         stride = std::min(2 * stride, resolution_bits_)) {
      const Precise far = limit_ - below_;
      const Precise galloped = far * Precise::power_of_two(-stride);
      if (!probe(lower_end(limit_ - max(galloped, sqrt(far * (limit_ - above_)))))) return false;
    }
    return true;
  }

  /// Secant steps, with bisection whenever they leave the bracket or stop shrinking.
  void interpolate() {
    // Aimed a little low, the last step proves one end.
    const Precise aim = 1 - resolution_ / 2;
    Precise allowed = above_ - below_;
    for (long steps = 0; steps < 4 * resolution_bits_ && !narrow_enough(); ++steps) {
      std::optional<Precise> next;
      if (previous_) {
        const auto& [x, height] = *latest_;
        const Precise step = (height - level_) * (x - previous_->x) / (height - previous_->height);
        const Precise secant = x - step;
        const Precise size = abs(step);
        if (certainly(size <= x * resolution_)) return close_in(lower_end(secant));
        next = lower_end(secant * aim);
        if (!certainly(below_ < *next && *next < above_ && size < allowed)) next.reset();
        allowed = allowed * 3 / 4;
      }
      if (!probe(next ? *next : lower_end((below_ + above_) / 2))) return;
    }
  }

  [[nodiscard]] bool narrow_enough() const { return certainly(above_ - below_ <= 4 * below_ * resolution_); }

  static constexpr long most_bits_at_once = 200;
  /// Keeps products of a few points inside MPFR's exponent range.
  static constexpr long max_exponent = 1L << 56;

  const Curve& curve_;
  const Precise& level_;
  const Precise& limit_;
  Precise below_ = 0;
  Precise above_;
  std::optional<Point> latest_;
  std::optional<Point> previous_;
  long resolution_bits_ = WorkingPrecision::bits() - 16;
  Precise resolution_ = Precise::power_of_two(-resolution_bits_);
};

}  // namespace

Precise find_root(const Curve& curve, const Precise& level, const Precise& limit) {
  const Precise end = positive_part(limit);
  const Precise least_end = lower_end(end);
  const auto [below, above] = RootSearch(curve, level, least_end).run();
  return hull(below, certainly(above < least_end) ? above : upper_end(end));
}

}  // namespace tailbound::core
