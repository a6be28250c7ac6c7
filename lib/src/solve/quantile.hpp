// Quantiles of a discrete law. Only a certain comparison of a tail with delta moves an end of the search.
#pragma once

#include <cstdint>

#include "number/real.hpp"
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
R first_possible_to_certain(std::int64_t least, std::int64_t most, std::int64_t guess,
                            const Compare& compare) {
  bool all_decided = true;
  bool demand_certainty = true;
  const auto holds = [&](std::int64_t k) {
    const Condition<R> condition = compare(k);
    all_decided = all_decided && certainly(condition) == possibly(condition);
    return demand_certainty ? certainly(condition) : possibly(condition);
  };
  const std::int64_t certain = first_that_holds(least, most, guess, holds);
  if (all_decided) return size_of<R>(certain);
  demand_certainty = false;
  return hull(size_of<R>(first_that_holds(least, certain, certain, holds)), size_of<R>(certain));
}

/// The normal approximation, kept among the counts.
template <class Law, Real R>
std::int64_t quantile_guess(const Law& law, const R& log_inverse_delta, bool upward) {
  const R twice = 2 * log_inverse_delta;
  const double reach = roughly(sqrt(law.variance() * positive_part(twice - log(1 + 5 * twice))));
  const double guess = roughly(law.mean()) + (upward ? reach : -reach);
  return guess > 0 ? guess < 0x1p63 ? static_cast<std::int64_t>(guess) : largest_count : 0;
}

/// The least k >= 0 with P(X > k) <= delta.
template <class Law, Real R>
R upper_quantile(const Law& law, const DeltaAndLog<R>& delta) {
  if (certainly(delta.log_inverse <= 0)) return 0;
  if (law.least() == law.most()) return size_of<R>(law.most());
  const R k = first_possible_to_certain<R>(
      law.least(), law.most(), quantile_guess(law, delta.log_inverse, true),
      [&](std::int64_t j) { return at_least(law, j + 1).within(delta.value, delta.log_inverse); });
  if (!law.endless() || certainly(k < size_of<R>(largest_count))) return k;
  // The search takes the end of the support on trust, and this law has none.
  const R log_rest = log(complement(delta.value));
  const R log_all = at_most(law, largest_count).logarithm();
  if (certainly(log_rest <= log_all)) return k;
  return certainly(log_all < log_rest) ? R::infinity() : hull(k, R::infinity());
}

/// The largest k with P(X < k) <= delta < 1, which is the least with P(X <= k) > delta.
template <class Law, Real R>
R lower_quantile(const Law& law, const DeltaAndLog<R>& delta) {
  if (law.least() == law.most()) return size_of<R>(law.most());
  const auto exceeds = [&](std::int64_t j) {
    return !at_most(law, j).within(delta.value, delta.log_inverse);
  };
  const R k = first_possible_to_certain<R>(law.least(), law.most(),
                                           quantile_guess(law, delta.log_inverse, false), exceeds);
  if (!law.endless() || certainly(k < size_of<R>(largest_count))) return k;
  const Condition<R> at_end = exceeds(largest_count);
  return certainly(at_end) ? k : possibly(at_end) ? hull(k, R::infinity()) : R::infinity();
}

}  // namespace tailbound::core
