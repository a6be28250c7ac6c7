// Limits from the divergences of Poisson and exponential laws.
#pragma once

#include "bounds/kl_families.hpp"

namespace tailbound::core::groups {
using kl_families =
    std::tuple<KlPoissonUpperLimit, KlPoissonLowerLimit, KlExponentialUpperLimit, KlExponentialLowerLimit>;
}
