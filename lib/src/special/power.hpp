// Powers with a real exponent.
#pragma once

#include <optional>

#include "number/precise.hpp"
#include "number/real.hpp"

namespace tailbound::core {

/// base^-k as a rational, if the base is a non-zero one, k is a whole number and the result is not too long.
std::optional<Precise> exact_inverse_power(const Precise& base, const Precise& k);

/// base^-k for k >= 0. The caller takes the logarithm of the base, in a way that loses nothing.
template <Real R>
R inverse_power([[maybe_unused]] const R& base, const R& log_base, const R& k) {
  if constexpr (std::same_as<R, Precise>) {
    if (const auto exact = exact_inverse_power(base, k)) return *exact;
  }
  return exp(-(k * log_base));
}

/// factor base^-k, as a tail.
template <Real R>
R times_inverse_power(const R& factor, const R& base, const R& k) {
  if constexpr (std::same_as<R, Precise>) {
    if (const auto exact = exact_inverse_power(base, k)) return factor * *exact;
  }
  return known_tight(times_exp(factor, -(k * log(base))));
}

}  // namespace tailbound::core
