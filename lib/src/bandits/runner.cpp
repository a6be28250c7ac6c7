// Arms, and the loop that plays them.
#include <algorithm>
#include <cmath>
#include <tailbound/policies.hpp>
#include <utility>

#include "bandits/checks.hpp"
#include "number/environment.hpp"
#include "number/plain_log.hpp"
#include "number/text.hpp"

namespace tailbound {
namespace {

using core::refuse;
using core::StandardEnvironment;

/// SplitMix64, which can start anywhere: each reward has its own stream. The standard library's distributions
/// differ from one implementation to the next.
class RewardSource {
 public:
  RewardSource(std::uint64_t seed, std::uint64_t arm, std::uint64_t pull) : state_(seed) {
    for (const std::uint64_t part : {arm, pull}) state_ = next() + part * step;
    state_ = next();
  }

  /// In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// Marsaglia's polar method.
  double normal() {
    while (true) {
      const double x = 2 * uniform() - 1;
      const double y = 2 * uniform() - 1;
      const double square = x * x + y * y;
      if (0 < square && square < 1) return x * std::sqrt(-2 * core::portable::plain_log(square) / square);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  std::uint64_t next() {
    std::uint64_t bits = state_ += step;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

std::string element(const std::string& list, std::size_t index) {
  return list + "[" + std::to_string(index) + "]";
}

}  // namespace

Bandit::Bandit(Law law, std::vector<double> means, std::uint64_t seed)
    : law_(law), means_(std::move(means)), seed_(seed) {
  const StandardEnvironment environment;
  if (means_.empty()) refuse("means", "empty", "a list with at least one element");
  const bool is_chance = law == Law::bernoulli;
  for (std::size_t arm = 0; arm < means_.size(); ++arm) {
    const double mean = means_[arm];
    if (is_chance ? 0 <= mean && mean <= 1 : std::isfinite(mean)) continue;
    refuse(element("means", arm), core::shortest(mean), is_chance ? "a number in [0, 1]" : "a finite number");
  }
}

Bandit Bandit::bernoulli(std::vector<double> means, std::uint64_t seed) {
  return {Law::bernoulli, std::move(means), seed};
}

Bandit Bandit::gaussian(std::vector<double> means, Sigma sigma, std::uint64_t seed) {
  const StandardEnvironment environment;
  if (!std::isfinite(sigma.value()) || sigma.value() < 0) {
    refuse("sigma", core::shortest(sigma.value()), "a finite number >= 0");
  }
  Bandit bandit(Law::gaussian, std::move(means), seed);
  bandit.sigma_ = sigma.value();
  return bandit;
}

Bandit Bandit::of_stacks(std::vector<double> means, std::vector<std::vector<double>> stacks) {
  if (stacks.size() != means.size()) {
    refuse("stacks", "a list of " + std::to_string(stacks.size()),
           "as long as means, which holds " + std::to_string(means.size()));
  }
  Bandit bandit(Law::stacks, std::move(means), 0);
  bandit.stacks_ = std::move(stacks);
  return bandit;
}

double Bandit::reward(std::size_t arm, std::int64_t earlier_pulls) const {
  core::check_arm(arm, means_.size());
  if (earlier_pulls < 0) refuse("earlier_pulls", std::to_string(earlier_pulls), "an integer >= 0");
  const auto pull = static_cast<std::uint64_t>(earlier_pulls);
  if (law_ == Law::stacks) {
    if (pull < stacks_[arm].size()) return stacks_[arm][pull];
    refuse(element("stacks", arm), "a list of " + std::to_string(stacks_[arm].size()),
           "long enough for " + std::to_string(pull + 1) + " pulls");
  }
  const StandardEnvironment environment;
  RewardSource draws(seed_, arm, pull);
  if (law_ == Law::gaussian) return core::pinned(means_[arm] + sigma_ * draws.normal());
  return core::pinned(draws.uniform() < means_[arm] ? 1.0 : 0.0);
}

Outcome play(Policy& policy, const Bandit& bandit, Horizon horizon) {
  const StandardEnvironment environment;
  const std::vector<double>& means = bandit.means();
  if (policy.arms() != means.size()) {
    refuse("arms", std::to_string(policy.arms()), "the number of means, " + std::to_string(means.size()));
  }
  if (horizon.value() < policy.rounds()) {
    refuse("horizon", std::to_string(horizon.value()),
           "at least the " + std::to_string(policy.rounds()) + " rounds already played");
  }
  for (std::int64_t round = policy.rounds(); round < horizon.value(); ++round) {
    const std::size_t arm = policy.select();
    core::check_arm(arm, means.size());
    policy.update(arm, bandit.reward(arm, policy.pulls()[arm]));
  }
  const std::vector<double> pulls(policy.pulls().begin(), policy.pulls().end());
  const double best = std::ranges::max(means);
  double realised = 0;
  for (std::size_t arm = 0; arm < means.size(); ++arm) realised += pulls[arm] * best - policy.totals()[arm];
  return {policy.pulls(), regret::of_pulls(Means{means}, PullsByArm{pulls}), realised};
}

}  // namespace tailbound
