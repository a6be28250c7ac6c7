// Plain arithmetic that the bets and the confidence sequences share.
#pragma once

#include <tailbound/detail/running.hpp>

namespace tailbound::core {

/// x 2^exponent, for a positive x.
detail::Scaled scaled(double x, std::int64_t exponent = 0);

/// Within kernel::log_error, relatively, and the same on every CPU.
double logarithm(detail::Scaled x);

}  // namespace tailbound::core
