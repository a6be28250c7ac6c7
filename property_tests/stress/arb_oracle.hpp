// The exact values by Arb, which shares no arithmetic with the library.
#pragma once

#include <optional>
#include <vector>

#include "engine/implementation.hpp"
#include "stress/ball.hpp"
#include "support/inputs.hpp"

namespace tailbound::testing {

/// One ball an output, for a row that meets the requirement; none if Arb has no way to this call.
using Balls = std::vector<Ball>;

/// Interprets the entry's own expression tree.
Balls tree_on_arb(const catalogue::Entry& entry, const Row& row);

/// Exact tails, their quantiles and the Clopper-Pearson limits, from the incomplete beta and gamma functions.
Balls law_on_arb(const catalogue::Entry& entry, const Row& row);

}  // namespace tailbound::testing
