// Searches for the first count at which a condition holds. A guess only decides how soon they end.
#pragma once

#include <cstdint>

#include "number/real.hpp"
#include "special/counting.hpp"

namespace tailbound::core {

/// A count near x, for any x.
[[gnu::always_inline]] inline std::int64_t count_near(double x, std::int64_t least = 0,
                                                      std::int64_t most = largest_count) {
  if (x >= static_cast<double>(most)) return most;
  return x > static_cast<double>(least) ? static_cast<std::int64_t>(x) : least;
}

/// Improves a guess at the k in [least, most], with least >= 0, at which excess(k) is 0.
template <class Excess>
std::int64_t by_secants(std::int64_t least, std::int64_t most, std::int64_t guess, const Excess& excess) {
  constexpr int max_steps = 12;
  if (least == most) return least;
  std::int64_t k = guess < least ? least : guess < most ? guess : most;
  double step = (k == most ? -1 : 1) * (1 + static_cast<double>(k - least) / 256);
  double value = excess(k);
  for (int steps = 0; steps < max_steps; ++steps) {
    const std::int64_t next =
        step > 0 ? k + count_near(step, 0, most - k) : k - count_near(-step, 0, k - least);
    if (next == k || (steps > 0 && __builtin_fabs(step) < 8)) return next;
    const double next_value = excess(next);
    step = static_cast<double>(next - k) * next_value / (value - next_value);
    k = next;
    value = next_value;
  }
  return k;
}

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

}  // namespace tailbound::core
