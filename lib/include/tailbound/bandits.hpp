// Bounds on the regret of bandit policies, from above and below. Each has its page under docs/bounds.
#pragma once

#include <cstdint>
#include <tailbound/detail/call.hpp>
#include <tailbound/quantities.hpp>
#include <vector>

namespace tailbound {

using Arms = CountOf<"arms">;
using Dimension = CountOf<"dimension">;
using Divergence = Quantity<"divergence">;
using Exploration = CountOf<"exploration">;
using Gamma = Quantity<"gamma">;
using Horizon = CountOf<"horizon">;
using Pulls = CountOf<"pulls">;
using Regret = Quantity<"regret">;
using Sparsity = CountOf<"sparsity">;
using Width = Quantity<"width">;

/// Row after row, with the dimension: Actions{values, 2}.
using Actions = ListOf<"actions">;
using Alternative = ListOf<"alternative">;
using Gaps = ListOf<"gaps">;
using Means = ListOf<"means">;
/// One entry an arm. They may be expected values, and so need not be whole.
using PullsByArm = ListOf<"pulls">;
using Theta = ListOf<"theta">;

namespace regret {
inline constexpr Function<"regret.of_pulls", Interval, Means, PullsByArm> of_pulls{};
}  // namespace regret

namespace etc {
inline constexpr Function<"etc.regret", UpperBound, Gaps, Exploration, Horizon, Sigma> regret{};
inline constexpr Function<"etc.best_exploration", std::int64_t, Gaps, Horizon, Sigma> best_exploration{};
}  // namespace etc

namespace ucb {
inline constexpr Function<"ucb.index", UpperBound, Mean, Pulls, Sigma, Delta> index{};
inline constexpr Function<"ucb.regret", UpperBound, Gaps, Horizon, Sigma> regret{};
inline constexpr Function<"ucb.worst_case_regret", UpperBound, Gaps, Horizon, Sigma> worst_case_regret{};
}  // namespace ucb

namespace bretagnolle_huber {
inline constexpr Function<"bretagnolle_huber.error_sum", LowerBound, Divergence> error_sum{};
}  // namespace bretagnolle_huber

namespace pinsker {
inline constexpr Function<"pinsker.total_variation", UpperBound, Divergence> total_variation{};
}  // namespace pinsker

namespace linear {
inline constexpr Function<"linear.divergence", Interval, Actions, PullsByArm, Theta, Alternative>
    divergence{};
inline constexpr Function<"linear.hypercube", LowerBound, Dimension, Horizon> hypercube{};
inline constexpr Function<"linear.unit_ball", LowerBound, Dimension, Horizon> unit_ball{};
inline constexpr Function<"linear.sparse", LowerBound, Dimension, Sparsity, Horizon> sparse{};
inline constexpr Function<"linear.misspecified", LowerBound, Arms, Horizon, Regret> misspecified{};
inline constexpr Function<"linear.optimism", LowerBound, Epsilon, Gamma, Width> optimism{};

template <class Low, class High, class Rate>
struct ConstantAndAllocation {
  Low low;
  High high;
  /// Pulls of each action for each unit of ln n, and infinite for the best. It is feasible and costs at most
  /// `high`. In doubles it is empty if an entry lies outside their normal range.
  std::vector<Rate> allocation;
};
using AsymptoticConstant = ConstantAndAllocation<LowerBound, UpperBound, double>;
using DecimalAsymptoticConstant = ConstantAndAllocation<Decimal, Decimal, Decimal>;

/// Encloses c(actions, theta) to 1e-6 of its value, or to the digits asked for.
AsymptoticConstant asymptotic_constant(const Actions& actions, const Theta& theta);
DecimalAsymptoticConstant asymptotic_constant(const Actions& actions, const Theta& theta, Digits digits);
}  // namespace linear

}  // namespace tailbound
