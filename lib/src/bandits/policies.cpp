#include <algorithm>
#include <cmath>
#include <tailbound/bounds.hpp>
#include <tailbound/policies.hpp>

#include "bandits/checks.hpp"
#include "number/environment.hpp"
#include "number/fast.hpp"
#include "number/plain_log.hpp"
#include "number/text.hpp"

namespace tailbound {
namespace {

using core::refuse;
using core::StandardEnvironment;

std::int64_t at_least_one(const std::string& name, std::int64_t count) {
  if (count < 1) refuse(name, std::to_string(count), "an integer >= 1");
  return count;
}

std::size_t checked_size(Arms arms) {
  if (at_least_one("arms", arms.value()) > Policy::max_arms) {
    refuse("arms", std::to_string(arms.value()), "at most " + std::to_string(Policy::max_arms));
  }
  return static_cast<std::size_t>(arms.value());
}

std::size_t first_largest(std::span<const double> values) {
  const StandardEnvironment environment;
  return core::pinned(static_cast<std::size_t>(std::ranges::max_element(values) - values.begin()));
}

Delta inverse_square(Horizon horizon) {
  const StandardEnvironment environment;
  const std::int64_t n = at_least_one("horizon", horizon.value());
  return Delta{core::pinned(1 / static_cast<double>(n))}.split(n);
}

}  // namespace

Policy::Policy(Arms arms) : pulls_(checked_size(arms)), totals_(pulls_.size()), means_(pulls_.size()) {}

void Policy::update(std::size_t arm, double reward) {
  const StandardEnvironment environment;
  core::check_arm(arm, arms());
  const double total = totals_[arm] + reward;
  if (!std::isfinite(total)) {
    refuse("reward", core::shortest(reward), "a finite number that keeps the arm's total finite");
  }
  ++rounds_;
  totals_[arm] = total;
  means_[arm] = total / static_cast<double>(++pulls_[arm]);
}

ExploreThenCommit::ExploreThenCommit(Arms arms, Exploration exploration)
    : Policy(arms), exploration_(at_least_one("exploration", exploration.value())) {}

void ExploreThenCommit::update(std::size_t arm, double reward) {
  Policy::update(arm, reward);
  if (committed_ || arm != next_) return;
  // The first arm with the fewest pulls. Those before this one already had more.
  const auto& counts = pulls();
  auto fewest = std::find(counts.begin() + static_cast<std::ptrdiff_t>(arm), counts.end(), counts[arm] - 1);
  if (fewest == counts.end()) fewest = std::ranges::min_element(counts);
  committed_ = *fewest >= exploration_;
  next_ = committed_ ? first_largest(means()) : static_cast<std::size_t>(fewest - counts.begin());
}

Ucb::Ucb(Arms arms, Sigma sigma, Delta delta)
    : Policy(arms),
      sigma_(sigma),
      delta_(delta),
      indices_(this->arms(), ucb::index(Mean{0}, Pulls{0}, sigma, delta).value()) {}

Ucb::Ucb(Arms arms, Sigma sigma, Horizon horizon) : Ucb(arms, sigma, inverse_square(horizon)) {}

std::size_t Ucb::select() const { return first_largest(indices_); }

void Ucb::update(std::size_t arm, double reward) {
  Policy::update(arm, reward);
  indices_[arm] = ucb::index(Mean{means()[arm]}, Pulls{pulls()[arm]}, sigma_, delta_).value();
}

KlUcb::KlUcb(Arms arms) : Policy(arms), budgets_(this->arms()), indices_(this->arms(), core::infinite) {}

std::size_t KlUcb::select() const { return first_largest(indices_); }

void KlUcb::update(std::size_t arm, double reward) {
  const StandardEnvironment environment;
  if (!(0 <= reward && reward <= 1)) refuse("reward", core::shortest(reward), "a number in [0, 1]");
  Policy::update(arm, reward);
  const auto round = static_cast<double>(rounds() + 1);
  const double log_round = core::portable::plain_log(round);
  const double level = core::portable::plain_log(1 + round * log_round * log_round);
  for (std::size_t i = 0; i < arms(); ++i) {
    if (pulls()[i] > 0) budgets_[i] = level / static_cast<double>(pulls()[i]);
  }
  kl::upper_limit(Each<Mean>{means()}, Each<Budget>{budgets_}, indices_);
  for (std::size_t i = 0; i < arms(); ++i) {
    if (pulls()[i] == 0) indices_[i] = core::infinite;
  }
}

}  // namespace tailbound
