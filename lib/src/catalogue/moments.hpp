// Bounds from moments and from subgaussian constants.
#pragma once

#include "bounds/chebyshev.hpp"
#include "bounds/markov.hpp"
#include "bounds/subgaussian.hpp"

namespace tailbound::core::groups {
using moments = std::tuple<Chebyshev, MarkovTail, Subgaussian>;
}
