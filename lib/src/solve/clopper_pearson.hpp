// The p at which a binomial tail equals delta. See docs/bounds/clopper_pearson.md.
//
// The tail and its complement are log-concave in the log-odds of p. Their two tangents at any one point
// therefore enclose the root, so the steps that lead near it need no trust.
#pragma once

#include <cstdint>

#include "special/counting.hpp"
#include "special/expm1.hpp"
#include "special/outward_tail.hpp"

namespace tailbound::core {

/// A probability and its complement, each to full relative accuracy.
template <Real R>
struct Chances {
  R hit;
  R miss;

  static Chances unknown() { return {hull(R(0), R(1)), hull(R(0), R(1))}; }
};

/// Solves P(X >= k) = delta for the odds, where X has k + rest trials, k >= 1 and delta < 2/3.
template <Real R>
class OddsSearch {
 public:
  OddsSearch(std::int64_t k, std::int64_t rest, const R& log_inverse_delta)
      : k_(k), rest_(rest), level_(positive_part(log_inverse_delta)) {}

  [[nodiscard]] Chances<R> run() const {  // NOLINT(misc-no-recursion)
    [[maybe_unused]] const IntervalsOnly<R> intervals;
    const R k = size_of<R>(k_);
    if constexpr (!is_precise) {
      if (certainly(300 * k < level_)) return scaled_from(200 * k);
    }
    // p^k <= delta. The odds would underflow.
    if (possibly(k * abs(R::of_double(is_precise ? 0x1p57 : 600)) < level_)) {
      const R hit = hull(R(0), exp(-(level_ / k)));
      return {hit, min(complement(hit), 1)};
    }
    // The median leaves k more than 1/8 above the mean.
    const R eighth = R(1) / 8;
    const R ceiling =
        positive_part(k - eighth) / (size_of<R>(rest_) + eighth) * complement(wanted_accuracy<R>());
    const R floor = abs(R::of_double(least_odds()));
    R odds = start();
    for (int steps = 0; steps < max_steps; ++steps) {
      odds = lower_end(min(max(odds, floor), ceiling));
      const R q = 1 / (1 + odds);
      const R p = odds * q;
      const R gap = k * q - size_of<R>(rest_) * p;
      if (!certainly(0 <= gap)) break;
      // In doubles the first point is seldom the last, so half the digits will do there.
      const bool rough = !is_precise && steps == 0;
      const R accuracy = rough ? abs(R::of_double(0x1p-21)) : wanted_accuracy<R>();
      const auto [first_term, ratio] = binomial_outward(k_, rest_, p, q, positive_part(gap), accuracy);
      // The inverse of the slope of ln P(X >= k) in the log-odds.
      const R reach = ratio / (k * q);
      const R log_damping = level_ - first_term.exponent;
      if (!rough) {
        const R shortfall = 1 - first_term.factor * exp(log_damping) * ratio;
        const R doubt = (4 + 2 * reach) * reach * square(shortfall);
        if (certainly(8 * abs(shortfall) <= 1 && 2 * reach * abs(shortfall) <= 1)) {
          if (possibly(doubt <= accuracy)) return around(odds, reach, shortfall, doubt);
        } else if (possibly(equal(shortfall, R(0)))) {
          break;
        }
      }
      const Loose newton =
          -loosely(reach) *
          (loosely(log_damping) + loosely(log(chosen(loosely(first_term.factor) * loosely(ratio)))));
      const double gain =
          steps < bold_steps ? correction(roughly(newton), roughly(reach), roughly(gap), roughly(p)) : 0;
      odds = chosen(loosely(odds) * growth(newton + loosely(R::of_double(gain))));
    }
    return Chances<R>::unknown();
  }

 private:
  using Loose = decltype(loosely(R(0)));

  static constexpr bool is_precise = std::same_as<R, Precise>;
  static constexpr int max_steps = is_precise ? 100 : 24;
  /// Newton's steps alone converge from anywhere, as the curve is concave.
  static constexpr int bold_steps = 8;

  [[nodiscard]] double hits() const { return static_cast<double>(k_); }
  [[nodiscard]] double misses() const { return static_cast<double>(rest_); }

  /// From a level of 200 k on, n p < 2^-200, and the tail is that close to a multiple of p^k.
  [[nodiscard]] Chances<R> scaled_from(const R& nearer) const {  // NOLINT(misc-no-recursion)
    const R shrink = exp(-(positive_part(level_ - nearer) / size_of<R>(k_)));
    const R hit = OddsSearch(k_, rest_, nearer).run().hit * hull(R::magnitude(1 - 0x1p-53), R(1)) * shrink;
    return {hit, min(complement(hit), 1)};
  }

  /// The root's odds are these times 1 + reach shortfall + [0, doubt].
  static Chances<R> around(const R& odds, const R& reach, const R& shortfall, const R& doubt) {
    const R least = positive_part(1 + (reach * positive_part(shortfall) - reach * positive_part(-shortfall)));
    const R root = odds * hull(least, least + doubt);
    return {min(1 / (1 + 1 / root), 1), min(1 / (1 + root), 1)};
  }

  /// Near exp(step).
  static Loose growth(const Loose& step) {
    if (__builtin_fabs(roughly(step)) < 0.125) {
      const Loose even = step * step + 12;
      return (even + 6 * step) / (even - 6 * step);
    }
    const Loose size = loosely(exp(chosen(abs(step))));
    return roughly(step) > 0 ? size : 1 / size;
  }

  /// For many digits, the root to half as many, which leaves one tail at the full precision.
  [[nodiscard]] R start() const {  // NOLINT(misc-no-recursion)
    if constexpr (is_precise) {
      if (WorkingPrecision::bits() > 512) {
        const WorkingPrecision half(WorkingPrecision::bits() / 2 + 64, false);
        const auto [hit, miss] = run();
        if (certainly(0 < hit && 0 < miss)) return hit / miss;
      }
    }
    return first_odds();
  }

  /// From the subgaussian lower tail of the number of misses.
  [[nodiscard]] double least_odds() const {
    const double level = roughly(level_);
    const double extra = level + __builtin_sqrt(level * (level + 2 * misses()));
    return extra < hits() ? (hits() - extra) / (misses() + extra) * (1 - 0x1p-40) : 0;
  }

  /// Cornish and Fisher's expansion of the log-odds, around a rational fit to the normal quantile
  /// (Abramowitz and Stegun, 26.5.22 and 26.2.23).
  [[nodiscard]] R first_odds() const {
    const double level = roughly(level_);
    const double t = __builtin_sqrt(2 * level);
    const double z =
        t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
    const double a = 1 / (2 * hits() - 1);
    const double b = 1 / (2 * misses() + 1);
    const double spread = (a + b) * 0.5;
    const double excess = (z * z - 3) * (1.0 / 6);
    const double drop = 2 * (z * __builtin_sqrt(spread * (1 + excess * spread)) +
                             (a - b) * (excess + 5.0 / 6 - spread * (2.0 / 3)));
    // The tail is at most (e n p / k)^k, and n < exp(44).
    const double most = level / hits() + 45;
    return abs(R::of_double(hits() / (misses() + 1))) * exp(R::of_double(drop < most ? -drop : -most));
  }

  /// What a Householder step of fifth order adds to Newton's step w.
  [[nodiscard]] double correction(double w, double reach, double gap, double p) const {
    const double slope = 1 / reach;
    const double variance = (hits() + misses() + 1) * p * (1 - p);
    // The logarithmic derivative of the slope, and its own two derivatives.
    const double a0 = gap - p - slope;
    const double a1 = -variance - slope * a0;
    const double a2 = -variance * (1 - 2 * p) - slope * (a0 * a0 + a1);
    const double a = a0 * w * 0.5;
    const double b = (a0 * a0 + a1) * (w * w) * (1.0 / 6);
    const double c = (a0 * (a0 * a0 + 3 * a1) + a2) * w * (w * w) * (1.0 / 24);
    const double gain = -(a * (a + 1) + b + c) / (1 + a * (a + 3) + 2 * b + c);
    return -0.5 < gain && gain < 1 ? gain * w : 0;
  }

  std::int64_t k_;
  std::int64_t rest_;
  R level_;
};

/// The chances at which k or more hits in k + rest trials have probability delta; none if k is 0.
template <Real R>
[[gnu::noinline, gnu::flatten]] Chances<R> least_chances(std::int64_t k, std::int64_t rest,
                                                         const R& log_inverse_delta) {
  if (k == 0) return {0, 1};
  if (certainly(log_inverse_delta <= 0)) return {1, 0};
  // Past the median it is rest + 1 or more misses that have the small probability.
  const bool mirrored = certainly(log_inverse_delta < R::ln2());
  const R level = mirrored ? -log(positive_part(-expm1(-log_inverse_delta))) : log_inverse_delta;
  if (!certainly(1 < 2 * positive_part(level))) return Chances<R>::unknown();
  const Chances<R> found = OddsSearch<R>(mirrored ? rest + 1 : k, mirrored ? k - 1 : rest, level).run();
  return mirrored ? Chances<R>{found.miss, found.hit} : found;
}

/// The least p with P(X >= k) >= delta, for 0 <= k <= n.
template <Real R>
R clopper_pearson_lower(std::int64_t k, std::int64_t n, const R& log_inverse_delta) {
  return positive_part(least_chances(k, n - k, log_inverse_delta).hit);
}

/// The largest p with P(X <= k) >= delta, for 0 <= k <= n.
template <Real R>
R clopper_pearson_upper(std::int64_t k, std::int64_t n, const R& log_inverse_delta) {
  return positive_part(least_chances(n - k, k, log_inverse_delta).miss);
}

}  // namespace tailbound::core
