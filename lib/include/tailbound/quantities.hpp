// The quantities that functions take. Each is its own type, so swapped arguments do not compile.
#pragma once

#include <tailbound/quantity.hpp>

namespace tailbound {

using Budget = Quantity<"budget">;
using Epsilon = Quantity<"epsilon">;
using Events = CountOf<"events">;
using MaxDeviation = Quantity<"max_deviation">;
using Mean = Quantity<"mean">;
using Probability = Quantity<"p">;
using Samples = CountOf<"n">;
using Sigma = Quantity<"sigma">;
using Threshold = Quantity<"threshold">;
using Variance = Quantity<"variance">;

}  // namespace tailbound
