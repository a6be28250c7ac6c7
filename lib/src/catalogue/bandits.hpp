// Bounds on regret, from above and below.
#pragma once

#include "bounds/bretagnolle_huber.hpp"
#include "bounds/etc.hpp"
#include "bounds/linear_minimax.hpp"
#include "bounds/optimism.hpp"
#include "bounds/pinsker.hpp"
#include "bounds/regret.hpp"
#include "bounds/ucb.hpp"

namespace tailbound::core::groups {
using bandits = std::tuple<BretagnolleHuberErrorSum, EtcBestExploration, EtcRegret, LinearDivergence,
                           LinearHypercube, LinearMisspecified, LinearOptimism, LinearSparse, LinearUnitBall,
                           PinskerTotalVariation, RegretOfPulls, UcbIndex, UcbRegret, UcbWorstCaseRegret>;
}
