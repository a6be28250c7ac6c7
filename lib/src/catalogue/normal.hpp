// Bounds through the normal law.
#pragma once

#include "bounds/berry_esseen.hpp"
#include "bounds/gaussian.hpp"
#include "bounds/mills.hpp"

namespace tailbound::core {
using Group = std::tuple<BerryEsseen, Gaussian, GaussianChebyshevRatio, Mills>;
}
