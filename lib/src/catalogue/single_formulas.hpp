// Bounds and constants that belong to no family.
#pragma once

#include "bounds/azuma.hpp"
#include "bounds/bernstein.hpp"
#include "bounds/categorical.hpp"
#include "bounds/chebyshev.hpp"
#include "bounds/conditional_means.hpp"
#include "bounds/freedman.hpp"
#include "bounds/hoeffding.hpp"
#include "bounds/kl.hpp"
#include "bounds/markov.hpp"
#include "bounds/maximum.hpp"
#include "bounds/mcdiarmid.hpp"
#include "bounds/p_values.hpp"
#include "bounds/subgaussian.hpp"

namespace tailbound::core::groups {
using single_formulas =
    std::tuple<AzumaTail, BernsteinTextbookRadius, CategoricalRadius, CategoricalSampleSize, CategoricalTail,
               ConditionalMeansTail, FreedmanLinearRadius, FreedmanTail, HoeffdingUnequalRadius,
               HoeffdingUnequalTail, KlBernoulli, MarkovThreshold, MaximumExpected, MaximumRadius,
               MaximumTail, McDiarmidTail, MomentTail, PValuesTail, SampleMeanVariance,
               SubgaussianDependentSum, SubgaussianIndependentSum, SubgaussianOfRange, SubgaussianOfTails,
               SubgaussianScale>;
}
