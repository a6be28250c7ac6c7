// Bounds through the normal law.
#pragma once

#include "bounds/berry_esseen.hpp"
#include "bounds/gaussian.hpp"
#include "bounds/mills.hpp"

namespace tailbound::core::groups {
using normal = std::tuple<BerryEsseen, Gaussian, GaussianChebyshevRatio, Mills>;
}
