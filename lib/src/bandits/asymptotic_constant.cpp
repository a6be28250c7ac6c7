// The typed calls of linear.asymptotic_constant.
#include <array>
#include <tailbound/bandits.hpp>
#include <tailbound/solver.hpp>
#include <utility>

namespace tailbound::linear {
namespace {

template <class... Precision>
auto solve(const Actions& actions, const Theta& theta, Precision... digits) {
  const std::array<catalogue::Argument, 2> arguments{{{actions.words()[0]}, {theta.words()[0]}}};
  return catalogue::solve(detail::Named<"linear.asymptotic_constant">::entry(), arguments, digits...);
}

}  // namespace

AsymptoticConstant asymptotic_constant(const Actions& actions, const Theta& theta) {
  auto [low, high, allocation] = solve(actions, theta);
  return {LowerBound{low}, UpperBound{high}, std::move(allocation)};
}

DecimalAsymptoticConstant asymptotic_constant(const Actions& actions, const Theta& theta, Digits digits) {
  auto [low, high, allocation] = solve(actions, theta, digits);
  return {std::move(low), std::move(high), std::move(allocation)};
}

}  // namespace tailbound::linear
