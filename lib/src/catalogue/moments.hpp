// Bounds from moments and from subgaussian constants.
#pragma once

#include "bounds/chebyshev.hpp"
#include "bounds/markov.hpp"
#include "bounds/subgaussian.hpp"

namespace tailbound::core {
using Group = std::tuple<Chebyshev, MarkovTail, Subgaussian>;
}
