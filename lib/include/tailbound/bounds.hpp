// Concentration inequalities and single formulas. Each has its page under docs/bounds.
#pragma once

#include <tailbound/inequality.hpp>
#include <tailbound/quantities.hpp>

namespace tailbound {

using bennett = Family<"bennett", Variance, MaxDeviation>;
using bernoulli = Family<"bernoulli", Probability>;
using bernstein = Family<"bernstein", Variance, MaxDeviation>;
using chebyshev = Family<"chebyshev", Variance>;
using hoeffding = Family<"hoeffding", Range>;
using subgaussian = Family<"subgaussian", Sigma>;

namespace kl {
inline constexpr Function<"kl.upper_limit", UpperBound, Mean, Budget> upper_limit{};
inline constexpr Function<"kl.lower_limit", LowerBound, Mean, Budget> lower_limit{};
}  // namespace kl

namespace markov {
inline constexpr Function<"markov.tail", UpperBound, Mean, Threshold> tail{};
}  // namespace markov

}  // namespace tailbound
