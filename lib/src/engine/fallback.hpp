// The precision loop: evaluates a call with MPFR, at rising precision, until the result is tight.
#pragma once

#include <span>

#include "engine/implementation.hpp"

namespace tailbound::core {

/// Ties that exact rationals do not decide stop here, on the safe side.
constexpr long max_extra_bits = 8192;

Answer evaluate_precisely(const Entry& entry, std::span<const Argument> arguments);

/// Adds one to catalogue::fallback_count().
void count_fallback();

}  // namespace tailbound::core
