// Plays a bandit policy many times, and prints its mean regret beside the certified bound.
#pragma once

#include <iosfwd>

#include "flags.hpp"

namespace tailbound::cli {

/// Rows go to `out` as they are finished. `progress` may be null.
void simulate(const Flags& flags, bool as_csv, std::ostream& out, std::ostream* progress);

}  // namespace tailbound::cli
