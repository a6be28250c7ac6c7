// Bandit policies that play by the certified indices, and a runner. See docs/guide/bandits.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <tailbound/bandits.hpp>
#include <vector>

namespace tailbound {

/// Keeps each arm's record. Arms are numbered from 0, and every policy here gives a tie to the lowest.
class Policy {
 public:
  static constexpr std::int64_t max_arms = 10'000'000;

  virtual ~Policy() = default;

  /// The arm to pull next.
  [[nodiscard]] virtual std::size_t select() const = 0;
  /// Records a reward from any arm. A bad arm or reward is a std::domain_error, and changes nothing.
  virtual void update(std::size_t arm, double reward);

  [[nodiscard]] std::size_t arms() const { return pulls_.size(); }
  [[nodiscard]] std::int64_t rounds() const { return rounds_; }
  [[nodiscard]] const std::vector<std::int64_t>& pulls() const { return pulls_; }
  /// The sum of each arm's rewards.
  [[nodiscard]] const std::vector<double>& totals() const { return totals_; }
  /// 0 for an arm that has not been pulled.
  [[nodiscard]] const std::vector<double>& means() const { return means_; }

 protected:
  explicit Policy(Arms arms);
  Policy(const Policy&) = default;
  Policy& operator=(const Policy&) = default;

 private:
  std::int64_t rounds_ = 0;
  std::vector<std::int64_t> pulls_;
  std::vector<double> totals_;
  std::vector<double> means_;
};

/// Pulls the arms in turn until each has had `exploration` pulls, and then keeps the one with the best mean.
class ExploreThenCommit final : public Policy {
 public:
  ExploreThenCommit(Arms arms, Exploration exploration);

  [[nodiscard]] std::size_t select() const override { return next_; }
  void update(std::size_t arm, double reward) override;

 private:
  std::int64_t exploration_;
  std::size_t next_ = 0;
  bool committed_ = false;
};

/// Pulls the arm with the largest ucb::index.
class Ucb final : public Policy {
 public:
  Ucb(Arms arms, Sigma sigma, Delta delta);
  /// Takes delta = 1 / horizon^2, as ucb::regret does.
  Ucb(Arms arms, Sigma sigma, Horizon horizon);

  [[nodiscard]] std::size_t select() const override;
  void update(std::size_t arm, double reward) override;
  [[nodiscard]] const std::vector<double>& indices() const { return indices_; }

 private:
  Sigma sigma_;
  Delta delta_;
  std::vector<double> indices_;
};

/// For rewards in [0, 1]. In round t it pulls the arm with the largest kl::upper_limit at the budget
/// ln(1 + t ln^2 t) / pulls. An arm that has not been pulled has an infinite index.
class KlUcb final : public Policy {
 public:
  explicit KlUcb(Arms arms);

  [[nodiscard]] std::size_t select() const override;
  void update(std::size_t arm, double reward) override;
  [[nodiscard]] const std::vector<double>& indices() const { return indices_; }

 private:
  std::vector<double> budgets_;
  std::vector<double> indices_;
};

/// Arms whose rewards are settled in advance: a pull takes the next one from that arm's stack. So two
/// policies that play one bandit meet the same luck.
class Bandit {
 public:
  static Bandit bernoulli(std::vector<double> means, std::uint64_t seed);
  static Bandit gaussian(std::vector<double> means, Sigma sigma, std::uint64_t seed);
  /// Regret is measured against `means`.
  static Bandit of_stacks(std::vector<double> means, std::vector<std::vector<double>> stacks);

  [[nodiscard]] const std::vector<double>& means() const { return means_; }
  /// What an arm gives after `earlier_pulls` pulls. The end of a user's stack is a std::domain_error.
  [[nodiscard]] double reward(std::size_t arm, std::int64_t earlier_pulls) const;

 private:
  enum class Law { bernoulli, gaussian, stacks };
  Bandit(Law law, std::vector<double> means, std::uint64_t seed);

  Law law_;
  std::vector<double> means_;
  std::uint64_t seed_;
  double sigma_ = 0;
  std::vector<std::vector<double>> stacks_;
};

struct Outcome {
  std::vector<std::int64_t> pulls;
  /// regret::of_pulls at the bandit's means.
  Interval pseudo_regret;
  /// The horizon times the best mean, less the rewards, in plain doubles. Luck can make it negative.
  double realised_regret;
};

/// Plays until the policy has had `horizon` rounds in all, so a later call carries the same run on.
Outcome play(Policy& policy, const Bandit& bandit, Horizon horizon);

}  // namespace tailbound
