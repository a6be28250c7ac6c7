// Quantiles of a discrete law. Only a certain comparison of a tail with delta moves an end of the search.
#pragma once

#include <cstdint>

#include "number/real.hpp"
#include "solve/count_search.hpp"
#include "solve/normal_inverse.hpp"
#include "special/exact_tail.hpp"

namespace tailbound::core {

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
  const double z = normal_guess(log_inverse_delta);
  const double deviation = roughly(sqrt(law.variance()));
  const double reach = z * deviation;
  const double lean = roughly(law.skew()) * (z * z - 1) / 6;
  // The correction is of no use once it rivals the first term.
  const double shift = (upward ? reach : -reach) + (2 * __builtin_fabs(lean) < reach ? lean : 0) + 0.5;
  const std::int64_t near = count_near(roughly(law.mean()) + shift);
  // The next correction is about z^3 / (72 deviation). Past a dozen counts, secants cost less than strides.
  if (z * z * z > 1000 * deviation) {
    return by_secants(law.least(), law.most(), near, [&](std::int64_t k) {
      return roughly(ExactTail(law, k, upward).logarithm() + log_inverse_delta);
    });
  }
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
