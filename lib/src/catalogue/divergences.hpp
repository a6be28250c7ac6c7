// Divergences and the limits that they give.
#pragma once

#include "bounds/kl.hpp"

namespace tailbound::core {
using Group = std::tuple<KlLowerLimit, KlUpperLimit>;
}
