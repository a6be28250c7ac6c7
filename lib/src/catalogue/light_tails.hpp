// Bounds from a variance, or from an envelope of the log-MGF.
#pragma once

#include "bounds/cantelli.hpp"
#include "bounds/kearns_saul.hpp"
#include "bounds/subexponential.hpp"
#include "bounds/subgamma.hpp"

namespace tailbound::core::groups {
using light_tails = std::tuple<Cantelli, KearnsSaul, Subexponential, Subgamma, SubgaussianOfBernoulli>;
}
