// Chernoff's bound for laws whose rate has a closed form.
#pragma once

#include "bounds/chi_squared.hpp"
#include "bounds/exponential.hpp"
#include "bounds/poisson.hpp"
#include "bounds/rademacher.hpp"

namespace tailbound::core::groups {
using named_laws = std::tuple<ChiSquared, Exponential, Poisson, Rademacher>;
}
