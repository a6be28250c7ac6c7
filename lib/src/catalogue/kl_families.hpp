// Limits from the divergences of Poisson and exponential laws.
#pragma once

#include "bounds/kl_families.hpp"

namespace tailbound::core {
using Group =
    std::tuple<KlPoissonUpperLimit, KlPoissonLowerLimit, KlExponentialUpperLimit, KlExponentialLowerLimit>;
}
