// The regret bounds, and the policies that they are about.
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <tailbound/bounds.hpp>
#include <tailbound/policies.hpp>
#include <tuple>

#include "algebra.hpp"

namespace tailbound::testing {
namespace {

using Counts = std::vector<std::int64_t>;
constexpr double infinity = std::numeric_limits<double>::infinity();

Bandit constant_arms(const std::vector<double>& rewards) { return Bandit::gaussian(rewards, Sigma{0}, 0); }

std::vector<double> gaps_of(std::vector<double> means) {
  const double best = std::ranges::max(means);
  for (double& mean : means) mean = best - mean;
  return means;
}

/// Sixteenths, so that their gaps are exact.
std::vector<double> draw_means(std::size_t arms) {
  std::vector<double> means(arms);
  for (double& mean : means) mean = static_cast<double>(*integer(0, 16)) / 16;
  return means;
}

/// Follows every sequence of Bernoulli rewards, merging those that leave the policy in one state.
template <class Player>
Rational expected_regret(const Player& start, const std::vector<double>& means, Horizon horizon) {
  using State = std::tuple<Counts, std::vector<double>, std::size_t>;
  const std::vector<double> gaps = gaps_of(means);
  std::map<State, std::pair<Player, Rational>> states{{{}, {start, 1}}};
  Rational regret = 0;
  for (std::int64_t round = 0; round < horizon.value(); ++round) {
    decltype(states) next;
    for (const auto& [state, reached] : states) {
      const auto& [policy, chance] = reached;
      const std::size_t arm = policy.select();
      regret += chance * Rational(gaps[arm]);
      for (const double reward : {0.0, 1.0}) {
        Player after = policy;
        after.update(arm, reward);
        next.try_emplace({after.pulls(), after.totals(), after.select()}, after, 0).first->second.second +=
            chance * Rational(reward == 1 ? means[arm] : 1 - means[arm]);
      }
    }
    states = std::move(next);
  }
  return regret;
}

bool is_under(const Rational& regret, UpperBound bound) { return regret <= Rational(bound.value()); }

template <class Player>
std::vector<std::size_t> choices(Player policy, const Bandit& bandit, int rounds) {
  std::vector<std::size_t> arms;
  for (int round = 1; round <= rounds; ++round) {
    arms.push_back(policy.select());
    play(policy, bandit, Horizon{round});
  }
  return arms;
}

}  // namespace

TEST_CASE("regret.of_pulls encloses the exact sum") {
  for_all([] {
    std::vector<double> means(draw_size(1, 20));
    std::vector<double> pulls(means.size());
    for (double& mean : means) mean = 1e6 + *uniform(-1, 1);
    for (double& times : pulls) times = static_cast<double>(*integer(0, 1'000'000));
    Rational exact = 0;
    for (std::size_t i = 0; i < means.size(); ++i) {
      exact += (Rational(std::ranges::max(means)) - Rational(means[i])) * Rational(pulls[i]);
    }
    RC_ASSERT(encloses(regret::of_pulls(Means{means}, PullsByArm{pulls}), exact));
  });
}

TEST_CASE("example: on constant rewards explore-then-commit keeps arm 1, with a regret of exactly m gap") {
  for_all([] {
    const std::int64_t m = *integer(1, 50);
    const std::int64_t n = 2 * m + *integer(1, 200);
    const double gap = static_cast<double>(*integer(1, 64)) / 64;
    const double regret = static_cast<double>(m) * gap;
    ExploreThenCommit policy(Arms{2}, Exploration{m});
    const Outcome outcome = play(policy, constant_arms({1, 1 - gap}), Horizon{n});
    RC_ASSERT(outcome.pulls == Counts({n - m, m}));
    RC_ASSERT(outcome.realised_regret == regret);
    RC_ASSERT(encloses(outcome.pseudo_regret, Rational(regret)));

    const double bound =
        etc::regret(Gaps{std::array{0.0, gap}}, Exploration{m}, Horizon{n}, Sigma{1}).value();
    const double by_hand = regret + static_cast<double>(n - 2 * m) * gap * std::exp(-regret * gap / 4);
    RC_ASSERT(regret < bound);
    RC_ASSERT(std::abs(bound / by_hand - 1) < 1e-11);
  });
}

TEST_CASE("example: on two arms of constant reward 0 every policy has no regret") {
  ExploreThenCommit etc(Arms{2}, Exploration{3});
  Ucb ucb(Arms{2}, Sigma{1}, Horizon{50});
  KlUcb kl_ucb(Arms{2});
  for (Policy* policy : std::array<Policy*, 3>{&etc, &ucb, &kl_ucb}) {
    const Outcome outcome = play(*policy, constant_arms({0, 0}), Horizon{50});
    CHECK(outcome.pseudo_regret.low.value() == 0);
    CHECK(outcome.pseudo_regret.high.value() == 0);
    CHECK(outcome.realised_regret == 0);
  }
}

TEST_CASE("the enumeration agrees with a regret worked out by hand") {
  // One trial each. The worse arm is kept only if it pays and the better one does not: 1/16 of the time.
  CHECK(expected_regret(ExploreThenCommit(Arms{2}, Exploration{1}), {0.75, 0.25}, Horizon{10}) ==
        Rational(1, 2) * (1 + Rational(8, 16)));
}

TEST_CASE("explore-then-commit's exact expected regret is under its bound") {
  for_all(
      [] {
        const std::vector<double> means = draw_means(draw_size(2, 3));
        const Arms arms{means.size()};
        const Exploration exploration{*integer(1, means.size() == 2 ? 8 : 3)};
        const Horizon horizon{exploration.value() * arms.value() + *integer(0, 10)};
        RC_ASSERT(is_under(expected_regret(ExploreThenCommit(arms, exploration), means, horizon),
                           etc::regret(Gaps{gaps_of(means)}, exploration, horizon, Sigma{0.5})));
      },
      25);
}

TEST_CASE("UCB's exact expected regret is under both its bounds") {
  const Sigma sigma{0.5};
  for (const auto& [means, n] :
       {std::pair{std::vector{0.125, 0.875}, 40}, std::pair{std::vector{0.625, 0.5}, 24},
        std::pair{std::vector{0.25, 0.75, 0.5}, 15}}) {
    const Horizon horizon{n};
    const std::vector<double> gaps = gaps_of(means);
    const Rational regret = expected_regret(Ucb(Arms{means.size()}, sigma, horizon), means, horizon);
    CHECK(is_under(regret, ucb::regret(Gaps{gaps}, horizon, sigma)));
    CHECK(is_under(regret, ucb::worst_case_regret(Gaps{gaps}, horizon, sigma)));
  }
  // On the first of these, a policy that kept to the worse arm would fail.
  CHECK(ucb::regret(Gaps{std::array{0.75, 0.0}}, Horizon{40}, sigma).value() < 40 * 0.75);
}

TEST_CASE("on rare rewards KL-UCB's exact expected regret is below UCB's") {
  const std::vector means{1.0 / 32, 0.25};
  const Horizon horizon{30};
  CHECK(expected_regret(KlUcb(Arms{2}), means, horizon) <
        expected_regret(Ucb(Arms{2}, Sigma{0.5}, horizon), means, horizon));
}

TEST_CASE("UCB's bounds are the formulas of their page") {
  const std::array gaps{0.5, 0.0, 0.25, 0.0};
  const double log_n = std::log(1000.0);
  CHECK(std::abs(ucb::regret(Gaps{gaps}, Horizon{1000}, Sigma{3}).value() / (2.25 + 864 * log_n) - 1) <
        1e-11);
  CHECK(std::abs(ucb::worst_case_regret(Gaps{gaps}, Horizon{1000}, Sigma{3}).value() /
                     (2.25 + 24 * std::sqrt(4000 * log_n)) -
                 1) < 1e-11);
  CHECK(ucb::index(Mean{-1}, Pulls{8}, Sigma{3}, Delta::from_log(-16), Digits{30}).text() == "5");
  CHECK(
      refusal([] { (void)ucb::regret(Gaps{std::array{0.5}}, Horizon{9}, Sigma{1}); }).starts_with("gaps is"));
}

TEST_CASE("etc.best_exploration is the first minimum of etc.regret") {
  for_all(
      [] {
        const std::vector<double> gaps = gaps_of(draw_means(draw_size(1, 4)));
        const auto arms = static_cast<std::int64_t>(gaps.size());
        const Horizon horizon{*integer(arms, 300)};
        const Sigma sigma{*log_uniform(0.05, 2)};
        Vector bounds;
        for (std::int64_t m = 1; m * arms <= horizon.value(); ++m) {
          bounds.push_back(to_rational(etc::regret(Gaps{gaps}, Exploration{m}, horizon, sigma, Digits{40})));
        }
        RC_ASSERT(etc::best_exploration(Gaps{gaps}, horizon, sigma) ==
                  1 + std::min_element(bounds.begin(), bounds.end()) - bounds.begin());
      },
      50);
}

TEST_CASE("etc.best_exploration beats its neighbours at horizons that doubles cannot count") {
  for_all(
      [] {
        const std::array gaps{0.0, *log_uniform(1e-7, 1), *log_uniform(1e-7, 1)};
        const Horizon horizon{std::numeric_limits<std::int64_t>::max() - *integer(0, 1000)};
        const auto bound = [&](std::int64_t m) {
          return to_rational(etc::regret(Gaps{gaps}, Exploration{m}, horizon, Sigma{1}, Digits{80}));
        };
        const std::int64_t m = etc::best_exploration(Gaps{gaps}, horizon, Sigma{1});
        const bool is_least = bound(m) < bound(m - 1) && bound(m) <= bound(m + 1);
        RC_ASSERT(is_least);
      },
      20);
}

TEST_CASE("trap: the textbook's closed form does not minimise explore-then-commit's bound") {
  const std::array gaps{0.0, 0.1};
  const auto bound = [&](int m) {
    return etc::regret(Gaps{gaps}, Exploration{m}, Horizon{1000}, Sigma{1}).value();
  };
  CHECK(std::ceil(4 / 0.01 * std::log(1000 * 0.01 / 4)) == 367);
  CHECK(etc::best_exploration(Gaps{gaps}, Horizon{1000}, Sigma{1}) == 381);
  CHECK(bound(381) < bound(367) - 0.01);
}

TEST_CASE("ties go to the lowest arm") {
  using Sequence = std::vector<std::size_t>;
  const Bandit bandit = constant_arms({0, 0.5, 0.5});
  CHECK(choices(ExploreThenCommit(Arms{3}, Exploration{2}), bandit, 8) == Sequence{0, 1, 2, 0, 1, 2, 1, 1});
  CHECK(choices(Ucb(Arms{3}, Sigma{0.1}, Delta{0.1}), bandit, 7) == Sequence{0, 1, 2, 1, 2, 1, 2});
  CHECK(choices(KlUcb(Arms{3}), bandit, 5) == Sequence{0, 1, 2, 1, 2});
}

TEST_CASE("explore-then-commit counts pulls that it did not ask for, and never goes back on its choice") {
  ExploreThenCommit policy(Arms{3}, Exploration{1});
  policy.update(1, 1);
  policy.update(0, 0);
  CHECK(policy.select() == 2);
  policy.update(2, 0);
  policy.update(1, -100);
  CHECK(policy.select() == 1);
}

TEST_CASE("the policies' indices are the certified ones, as batch calls over the arms give them") {
  for_all([] {
    const Bandit bandit =
        Bandit::bernoulli(draw_means(draw_size(1, 20)), static_cast<std::uint64_t>(*integer(0, 999)));
    const Arms arms{bandit.means().size()};
    const Horizon horizon{*integer(1, 200)};
    std::vector<double> indices(bandit.means().size());

    Ucb ucb(arms, Sigma{0.5}, Delta{0.01});
    play(ucb, bandit, horizon);
    ucb::index(Each<Mean>{ucb.means()}, Each<Pulls>{ucb.pulls()}, Sigma{0.5}, Delta{0.01}, indices);
    RC_ASSERT(indices == ucb.indices());

    KlUcb kl_ucb(arms);
    play(kl_ucb, bandit, horizon);
    const auto t = static_cast<double>(horizon.value() + 1);
    for (std::size_t arm = 0; arm < indices.size(); ++arm) {
      const double index = kl_ucb.indices()[arm];
      const auto pulls = static_cast<double>(kl_ucb.pulls()[arm]);
      const Budget budget{std::log(1 + t * std::log(t) * std::log(t)) / pulls};
      RC_ASSERT((pulls == 0
                     ? index == infinity
                     : std::abs(index - kl::upper_limit(Mean{kl_ucb.means()[arm]}, budget).value()) < 1e-10));
    }
  });
}

TEST_CASE("a horizon gives UCB a delta of 1 / horizon^2") {
  Ucb policy(Arms{1}, Sigma{1}, Horizon{1'000'000'000'000});
  policy.update(0, 0);
  CHECK(std::abs(policy.indices()[0] - std::sqrt(4 * std::log(1e12))) < 1e-10);
}

TEST_CASE("the runner deals a user's stacks in order, and tells the two regrets apart") {
  const Bandit bandit = Bandit::of_stacks({0.5, 0.25}, {{0, 9}, {1, 2, 4}});
  ExploreThenCommit policy(Arms{2}, Exploration{1});
  const Outcome outcome = play(policy, bandit, Horizon{4});
  CHECK(outcome.pulls == Counts{1, 3});
  CHECK(encloses(outcome.pseudo_regret, Rational(3, 4)));
  CHECK(outcome.realised_regret == 2 - 7);
  CHECK(refusal([&] { play(policy, bandit, Horizon{5}); }).starts_with("stacks[1] is a list of 3"));
  CHECK(policy.rounds() == 4);
}

TEST_CASE("seeded arms follow their laws, independently across arms, pulls and seeds") {
  constexpr int draws = 40'000;
  // Six standard deviations of the mean of terms with a variance of 1.
  const double noise = 6 / std::sqrt(draws);
  const auto average = [](const auto& term) {
    double total = 0;
    for (int i = 0; i < draws; ++i) total += term(i);
    return total / draws;
  };
  const Bandit coins = Bandit::bernoulli({0.2, 0, 1}, seed());
  CHECK(std::abs(average([&](int i) { return coins.reward(0, i); }) - 0.2) < 0.4 * noise);
  CHECK(average([&](int i) { return coins.reward(2, i) - coins.reward(1, i); }) == 1);
  const Bandit normal = Bandit::gaussian({0, 0, 5}, Sigma{2}, seed());
  const Bandit other = Bandit::gaussian({0}, Sigma{2}, seed() + 1);
  CHECK(std::abs(average([&](int i) { return normal.reward(2, i); }) - 5) < 2 * noise);
  CHECK(std::abs(average([&](int i) { return normal.reward(0, i) > 2 ? 1 : 0; }) - 0.158655) < 0.37 * noise);
  CHECK(std::abs(average([&](int i) { return normal.reward(0, i) * normal.reward(1, i); })) < 4 * noise);
  CHECK(std::abs(average([&](int i) { return normal.reward(0, i) * normal.reward(0, i + 1); })) < 4 * noise);
  CHECK(std::abs(average([&](int i) { return normal.reward(0, i) * other.reward(0, i); })) < 4 * noise);
}

TEST_CASE("bad input to a policy or a bandit is named, and changes nothing") {
  KlUcb policy(Arms{2});
  Ucb unbounded(Arms{1}, Sigma{1}, Delta{0.1});
  unbounded.update(0, 1e308);
  CHECK(refusal([&] { policy.update(2, 0); }).starts_with("arm is 2"));
  CHECK(refusal([&] { policy.update(0, 1.5); }).starts_with("reward is 1.5"));
  CHECK(refusal([&] { unbounded.update(0, std::nan("")); }).starts_with("reward is nan"));
  CHECK(refusal([&] { unbounded.update(0, 1e308); }).starts_with("reward is 1e+308"));
  CHECK(refusal([&] { play(policy, constant_arms({0}), Horizon{1}); }).starts_with("arms is 2"));
  CHECK(refusal([&] { play(unbounded, constant_arms({0}), Horizon{0}); }).starts_with("horizon is 0"));
  CHECK(policy.rounds() == 0);
  CHECK(unbounded.totals() == std::vector{1e308});
  CHECK(refusal([] { (void)KlUcb(Arms{0}); }).starts_with("arms is 0"));
  CHECK(refusal([] { (void)KlUcb(Arms{1LL << 40}); }).starts_with("arms is"));
  CHECK(refusal([] { (void)ExploreThenCommit(Arms{2}, Exploration{0}); }).starts_with("exploration is 0"));
  CHECK(refusal([] { (void)Ucb(Arms{2}, Sigma{-1}, Delta{0.1}); }).starts_with("sigma is -1"));
  CHECK(refusal([] { Bandit::bernoulli({0.5, 2}, 0); }).starts_with("means[1] is 2"));
  CHECK(refusal([] { Bandit::of_stacks({0.5}, {}); }).starts_with("stacks is"));
}

}  // namespace tailbound::testing
