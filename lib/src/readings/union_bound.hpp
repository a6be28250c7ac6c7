// Sides and union bounds: one-sided bounds are added, and delta is shared.
#pragma once

#include <tailbound/catalogue.hpp>

#include "number/real.hpp"

namespace tailbound::core {

/// A number of events. Most calls have one, and skip the arithmetic.
template <Real R>
struct Union {
  bool single;
  R count;
  R log_count;

  static Union of(bool single, const R& count) {
    return {single, count,
            either(
                single, [&] { return R(0); }, [&] { return positive_part(log(count)); })};
  }

  [[nodiscard]] R times(const R& probability) const {
    return either(
        single, [&] { return probability; }, [&] { return as_tight_as(count * probability, probability); });
  }
  [[nodiscard]] R share(const R& delta) const {
    return either(
        single, [&] { return delta; }, [&] { return delta / count; });
  }
  [[nodiscard]] R plus_log(const R& logarithm) const {
    return either(
        single, [&] { return logarithm; }, [&] { return as_tight_as(logarithm + log_count, logarithm); });
  }
};

/// ln(exp(a) + exp(b)), with no underflow.
template <Real R>
R log_of_sum(const R& a, const R& b) {
  return max(a, b) + log1p(exp(-abs(a - b)));
}

/// The logarithm of a symmetric bound on the sides asked for; or ln(1/delta) for each of them.
template <Real R>
R plus_log_sides(const R& logarithm, Side side) {
  return either(
      side == Side::both, [&] { return as_tight_as(logarithm + R::ln2(), logarithm); },
      [&] { return logarithm; });
}

/// A tail from its logarithm. `vanishes` marks a bound that is exactly 0.
template <Real R>
R tail_from_log(const R& epsilon, const Condition<R>& vanishes, const R& log_bound) {
  return select(epsilon <= 0, 1, select(vanishes, 0, min(1, exp(log_bound))));
}

}  // namespace tailbound::core
