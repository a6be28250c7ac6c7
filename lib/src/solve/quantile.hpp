// Quantiles of a discrete law. Only a certain comparison of a tail with delta moves an end of the search.
#pragma once

#include <cstdint>

#include "number/real.hpp"
#include "solve/normal_inverse.hpp"
#include "special/exact_tail.hpp"

namespace tailbound::core {

/// The least k in [least, most] at which a condition that holds from some point on is met; `most` if there is
/// none before it. Strides double away from `guess`, and then halve.
template <class Holds>
std::int64_t first_that_holds(std::int64_t least, std::int64_t most, std::int64_t guess, const Holds& holds) {
  std::int64_t probe = guess;
  for (std::int64_t stride = 1; least < most;) {
    probe = probe < least ? least : probe < most ? probe : most - 1;
    const bool met = holds(probe);
    met ? most = probe : least = probe + 1;
    const std::int64_t half = (most - least) / 2;
    probe = stride > half ? least + half : met ? most - stride : least + (stride - 1);
    if (stride <= half) stride *= 2;
  }
  return most;
}

/// The same for a comparison that may be undecided: encloses the k.
template <Real R, class Compare>
CountRange<R> first_possible_to_certain(std::int64_t least, std::int64_t most, std::int64_t guess,
                                        const Compare& compare) {
  bool all_decided = true;
  bool demand_certainty = true;
  const auto holds = [&](std::int64_t k) {
    const Condition<R> condition = compare(k);
    all_decided = all_decided && certainly(condition) == possibly(condition);
    return demand_certainty ? certainly(condition) : possibly(condition);
  };
  const std::int64_t certain = first_that_holds(least, most, guess, holds);
  if (all_decided) return {certain, certain};
  demand_certainty = false;
  return {first_that_holds(least, certain, certain, holds), certain};
}

/// The search takes the end of the support on trust. A law that has none must be tested at the largest count.
template <Real R>
CountRange<R> checked_at_end(const CountRange<R>& k, const Condition<R>& holds_at_end) {
  return {k.least, k.most, !certainly(holds_at_end), !possibly(holds_at_end)};
}

template <class F>
double normal_guess(const Fast<F>& level) {
  return NormalCurve::guess(level.lo).first();
}
template <std::same_as<Precise> R>
double normal_guess(const R& level) {
  const WorkingPrecision rough(64, false);
  return roughly(NormalCurve::inverse(loosely(level)));
}

/// The normal approximation with its first correction, kept among the counts.
template <class Law, Real R>
std::int64_t quantile_guess(const Law& law, const R& log_inverse_delta, bool upward) {
  const auto count = [](double x) {
    return x > 0 ? x < 0x1p63 ? static_cast<std::int64_t>(x) : largest_count : 0;
  };
  const double z = normal_guess(log_inverse_delta);
  const double reach = z * roughly(sqrt(law.variance()));
  const double lean = roughly(law.skew()) * (z * z - 1) / 6;
  // The correction is of no use once it rivals the first term.
  const double shift = (upward ? reach : -reach) + (2 * __builtin_fabs(lean) < reach ? lean : 0) + 0.5;
  const std::int64_t near = count(roughly(law.mean()) + shift);
  if (near < exact_counts / 16 || near == largest_count) return near;
  // So large a sum has lost its last digits.
  const double lost = shift - roughly(law.excess(near));
  return __builtin_fabs(lost) < 0x1p20 && near < largest_count - (1 << 20)
             ? near + static_cast<std::int64_t>(lost)
             : near;
}

/// The least k >= 0 with P(X > k) <= delta.
template <class Law, Real R>
CountRange<R> upper_quantile(const Law& law, const DeltaAndLog<R>& delta) {
  if (certainly(delta.log_inverse <= 0)) return {0, 0};
  if (law.least() == law.most()) return {law.most(), law.most()};
  const CountRange<R> k = first_possible_to_certain<R>(
      law.least(), law.most(), quantile_guess(law, delta.log_inverse, true),
      [&](std::int64_t j) { return at_least(law, j + 1).within(delta.value, delta.log_inverse); });
  if (!law.endless() || k.most < largest_count) return k;
  return checked_at_end(k, at_most(law, largest_count).logarithm_of_rest() <= -delta.log_inverse);
}

/// The largest k with P(X < k) <= delta < 1, which is the least with P(X <= k) > delta.
template <class Law, Real R>
CountRange<R> lower_quantile(const Law& law, const DeltaAndLog<R>& delta) {
  if (law.least() == law.most()) return {law.most(), law.most()};
  const auto exceeds = [&](std::int64_t j) {
    return !at_most(law, j).within(delta.value, delta.log_inverse);
  };
  const CountRange<R> k = first_possible_to_certain<R>(
      law.least(), law.most(), quantile_guess(law, delta.log_inverse, false), exceeds);
  return !law.endless() || k.most < largest_count ? k : checked_at_end(k, exceeds(largest_count));
}

}  // namespace tailbound::core
