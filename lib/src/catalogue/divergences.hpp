// Divergences and the limits that they give.
#pragma once

#include "bounds/kl.hpp"

namespace tailbound::core::groups {
using divergences = std::tuple<KlLowerLimit, KlUpperLimit>;
}
