// Tails as exact rationals, which decide ties.
#pragma once

#include <cstdint>
#include <optional>

#include "number/precise.hpp"
#include "special/discrete_laws.hpp"

namespace tailbound::core {

/// The most bits that the sum of a law's terms may take, before it is reduced.
constexpr std::int64_t max_exact_tail_bits = 1 << 19;

/// P(X >= k), for least < k <= most. Nothing, unless the working precision keeps rationals and the law is
/// short enough, or a symmetry makes it 1/2.
std::optional<Precise> rational_at_least(const BinomialLaw<Precise>& law, std::int64_t k);
std::optional<Precise> rational_at_least(const HypergeometricLaw<Precise>& law, std::int64_t k);

}  // namespace tailbound::core
