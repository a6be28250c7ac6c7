// Limits from data, at one time and at all times.
#pragma once

#include "bounds/mean.hpp"
#include "bounds/normal_mixture.hpp"

namespace tailbound::core::groups {
using data =
    std::tuple<MeanLimit<Side::upper>, MeanLimit<Side::lower>, MeanLimit<Side::both>, NormalMixtureRadius>;
}
