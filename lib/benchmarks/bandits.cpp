// Rounds of ten-arm KL-UCB, and the asymptotic constant of 200 actions in 10 dimensions.
#include <algorithm>
#include <cmath>
#include <limits>
#include <tailbound/policies.hpp>

#include "harness.hpp"

namespace tailbound::benchmarks {
namespace {

/// KL-UCB as it is usually written: each index by bisection to 1e-6, in plain doubles.
class BisectingKlUcb final : public Policy {
 public:
  explicit BisectingKlUcb(Arms arms) : Policy(arms), indices_(this->arms(), infinity) {}

  [[nodiscard]] std::size_t select() const override {
    return static_cast<std::size_t>(std::ranges::max_element(indices_) - indices_.begin());
  }

  void update(std::size_t arm, double reward) override {
    Policy::update(arm, reward);
    const auto round = static_cast<double>(rounds() + 1);
    const double level = std::log(1 + round * std::log(round) * std::log(round));
    for (std::size_t i = 0; i < arms(); ++i) {
      if (pulls()[i] > 0) indices_[i] = upper_limit(means()[i], level / static_cast<double>(pulls()[i]));
    }
  }

  [[nodiscard]] const std::vector<double>& indices() const { return indices_; }

 private:
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  static double upper_limit(double mean, double budget) {
    const double p = std::clamp(mean, 1e-15, 1 - 1e-15);
    double low = mean;
    // Pinsker's inequality gives the usual first bracket.
    double high = std::min(1.0, mean + std::sqrt(budget / 2));
    while (high - low > 1e-6) {
      const double q = (low + high) / 2;
      (p * std::log(p / q) + (1 - p) * std::log((1 - p) / (1 - q)) > budget ? high : low) = q;
    }
    return (low + high) / 2;
  }

  std::vector<double> indices_;
};

template <class Player>
Pass rounds_of(const Bandit& bandit) {
  return [bandit] {
    constexpr std::size_t rounds = 10'000;
    Player policy(Arms{bandit.means().size()});
    play(policy, bandit, Horizon{rounds});
    return rounds;
  };
}

/// The first arm's index as a fixed history unfolds.
template <class Player>
std::function<double(std::size_t)> first_index(const Bandit& bandit) {
  return [bandit, policy = Player(Arms{bandit.means().size()})](std::size_t round) mutable {
    const std::size_t arm = round % policy.arms();
    while (policy.rounds() <= static_cast<std::int64_t>(round)) {
      policy.update(arm, bandit.reward(arm, policy.pulls()[arm]));
    }
    return policy.indices().front();
  };
}

void add_kl_ucb(const std::string& work, const std::vector<double>& means) {
  const Bandit bandit = Bandit::bernoulli(means, 1);
  add(work, "tailbound", [=] { return rounds_of<KlUcb>(bandit); });
  add(work, "bisection", [=] {
    check_agreement(work, {first_index<KlUcb>(bandit), first_index<BisectingKlUcb>(bandit)});
    return rounds_of<BisectingKlUcb>(bandit);
  });
}

const bool registered = on_start([] {
  add_kl_ucb("kl_ucb/ten arms, spread", {0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95});
  add_kl_ucb("kl_ucb/ten arms, rare rewards", {0.1, 0.05, 0.05, 0.05, 0.02, 0.02, 0.02, 0.01, 0.01, 0.01});
  add("asymptotic_constant/200 actions in 10 dimensions", "tailbound", [] {
    constexpr std::size_t actions = 200;
    constexpr std::size_t dimension = 10;
    constexpr std::size_t instances = 4;
    return loop(
        [](std::size_t i) {
          return linear::asymptotic_constant(Actions{uniform(-1, 1, i, actions * dimension), dimension},
                                             Theta{uniform(-1, 1, instances + i, dimension)})
              .high.value();
        },
        instances);
  });
});

}  // namespace
}  // namespace tailbound::benchmarks
