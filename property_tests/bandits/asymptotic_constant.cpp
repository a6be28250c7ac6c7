// The asymptotic constant, against closed forms and an exact check of its allocation.
#include <cfenv>
#include <cmath>
#include <limits>
#include <tailbound/solver.hpp>

#include "algebra.hpp"
#include "support/inputs.hpp"

namespace tailbound::testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_tight(const linear::AsymptoticConstant& c) { return c.high.value() <= c.low.value() * (1 + 1e-6); }

bool pins(const linear::AsymptoticConstant& c, const Rational& exact) {
  return encloses(c, exact) && is_tight(c);
}

bool agree(const linear::AsymptoticConstant& a, const linear::AsymptoticConstant& b) {
  return is_tight(a) && is_tight(b) && a.low.value() <= b.high.value() && b.low.value() <= a.high.value();
}

/// Infinitely many pulls of the best action make H^-1 the corner of the inverse of H bordered by that action.
bool is_feasible(const LinearBandit& bandit, const Vector& allocation) {
  Matrix bordered = gram(bandit.actions, allocation);
  Vector best = bandit.best();
  for (std::size_t i = 0; i < best.size(); ++i) bordered[i].push_back(best[i]);
  best.emplace_back(0);
  bordered.push_back(best);
  const Matrix covariance = inverse(bordered);
  const Vector gaps = bandit.gaps();
  for (std::size_t a = 0; a < gaps.size() && !covariance.empty(); ++a) {
    Vector action = bandit.actions[a];
    action.emplace_back(0);
    if (2 * dot(action, times(covariance, action)) > gaps[a] * gaps[a]) return false;
  }
  return !covariance.empty();
}

void check_certificate(const LinearBandit& bandit) {
  const std::uint64_t fallbacks = catalogue::fallback_count();
  const linear::AsymptoticConstant c = bandit.constant();
  RC_ASSERT(is_tight(c));
  RC_ASSERT(catalogue::fallback_count() == fallbacks);
  const Vector gaps = bandit.gaps();
  RC_ASSERT(c.allocation.size() == gaps.size());
  Vector allocation;
  for (std::size_t a = 0; a < gaps.size(); ++a) {
    RC_ASSERT((c.allocation[a] == infinity) == (gaps[a] == 0));
    allocation.emplace_back(gaps[a] == 0 ? 0 : c.allocation[a]);
  }
  const bool feasible = is_feasible(bandit, allocation);
  RC_ASSERT(feasible);
  RC_ASSERT(encloses(c, dot(allocation, gaps)));
}

LinearBandit draw_small_bandit() {
  const std::size_t dimension = draw_size(2, 5);
  return draw_bandit(dimension + draw_size(0, 10), dimension);
}

LinearBandit optimism_example(const Rational& epsilon, const Rational& gamma) {
  return {{{1, 0}, {0, 1}, {1 - epsilon, gamma * epsilon}}, {1, 0}};
}

/// The constant of a bandit whose actions are independent.
Rational sum_of_two_over_gaps(const LinearBandit& bandit) {
  Rational total = 0;
  for (const Rational& gap : bandit.gaps()) {
    if (gap != 0) total += 2 / gap;
  }
  return total;
}

}  // namespace

TEST_CASE("with independent actions the constant is the sum of 2 / gap") {
  for_all([] {
    const std::size_t dimension = draw_size(1, 7);
    const LinearBandit bandit = draw_bandit(dimension, dimension);
    RC_ASSERT(pins(bandit.constant(), sum_of_two_over_gaps(bandit)));
  });
}

TEST_CASE("in the plane, the cheapest source of information pays for the hardest action") {
  for_all([] {
    const LinearBandit bandit = draw_bandit(draw_size(2, 30), 2);
    const Vector across = times(bandit.actions, {bandit.best()[1], -bandit.best()[0]});
    const Vector gaps = bandit.gaps();
    Rational need = 0;
    Rational yield = 0;
    for (std::size_t a = 0; a < gaps.size(); ++a) {
      if (gaps[a] == 0) continue;
      need = std::max<Rational>(need, 2 * across[a] * across[a] / (gaps[a] * gaps[a]));
      yield = std::max<Rational>(yield, across[a] * across[a] / gaps[a]);
    }
    RC_ASSERT(pins(bandit.constant(), need / yield));
  });
}

TEST_CASE("with equal gaps on the corners of a cube, the constant is 2 rank / gap (Kiefer and Wolfowitz)") {
  constexpr std::size_t rank = 6;
  LinearBandit bandit{{Vector(rank + 1)}, Vector(rank + 1)};
  bandit.actions[0][rank] = 1;
  bandit.theta[rank] = Rational(1, 4);
  for (std::size_t corner = 0; corner < std::size_t{1} << rank; ++corner) {
    Vector& action = bandit.actions.emplace_back(rank + 1);
    for (std::size_t i = 0; i < rank; ++i) action[i] = (corner >> i & 1) != 0 ? 1 : -1;
  }
  CHECK(pins(bandit.constant(), 8 * rank));
}

TEST_CASE("the example against optimism has the constant min(2 gamma^2, 2 / epsilon)") {
  for_all([] {
    const Rational epsilon = power_of_ten(-*integer(1, 6) * *integer(1, 40));
    const Rational gamma = power_of_ten(*integer(0, 3)) * *integer(1, 9);
    RC_ASSERT(pins(optimism_example(epsilon, gamma).constant(),
                   std::min<Rational>(2 * gamma * gamma, 2 / epsilon)));
  });
}

TEST_CASE("optimism's regret grows like 1 / epsilon while the constant stays bounded") {
  for (int places = 2; places <= 12; ++places) {
    const Rational epsilon = power_of_ten(-places);
    const double forced = linear::optimism(Exact<Epsilon>{exactly(epsilon)}, Gamma{2}, Width{1}).value();
    CHECK(forced == 4 + std::pow(10.0, places));
    CHECK(pins(optimism_example(epsilon, 2).constant(), 8));
  }
}

TEST_CASE("linear.optimism is the least cost of an allocation that gives (0, 1) its cap of 4 width^2") {
  for_all([] {
    const Rational width(*integer(1, 30), 10);
    const Rational gamma = 1 + 2 * width;
    const Rational epsilon = 1 / (gamma * gamma * *integer(1, 100'000));
    const Rational cap = 4 * width * width;
    const Rational forced(linear::optimism(Exact<Epsilon>{exactly(epsilon)}, Exact<Gamma>{exactly(gamma)},
                                           Exact<Width>{exactly(width)})
                              .value());
    const LinearBandit bandit = optimism_example(epsilon, gamma);
    const auto affords = [&](const Rational& cost) {
      return is_feasible(bandit, {0, cap, (cost - cap) / epsilon});
    };
    RC_ASSERT(affords(forced * Rational(1 + 1e-11)));
    RC_ASSERT(!affords(forced * Rational(1 - 1e-11)));
  });
}

TEST_CASE("the allocation is feasible, and its cost lies between bounds that are within 1e-6") {
  for_all([] { check_certificate(draw_small_bandit()); });
}

TEST_CASE("duplicate, parallel, nearly optimal and badly scaled actions are certified, in doubles") {
  for_all([] {
    LinearBandit bandit = draw_small_bandit();
    for (std::size_t added = draw_size(1, 8); added > 0; --added) {
      const Vector some = bandit.actions[draw_size(0, bandit.actions.size() - 1)];
      const Vector noise = scaled_by(power_of_ten(-*integer(1, 25)), draw_vector(some.size()));
      const Matrix choices{some, scaled_by(Rational(*integer(-4, 4), 4), some), shifted(some, 1, noise),
                           shifted(bandit.best(), 1, noise),
                           scaled_by(power_of_ten(*integer(-12, 12)), some)};
      bandit.actions.push_back(choices[draw_size(0, choices.size() - 1)]);
    }
    RC_PRE(bandit.has_one_best() && bandit.best() != Vector(bandit.theta.size()));
    check_certificate(bandit);
  });
}

TEST_CASE("the constant is invariant under linear maps, however badly scaled") {
  for_all(
      [] {
        const LinearBandit bandit = draw_small_bandit();
        const std::size_t dimension = bandit.theta.size();
        Matrix map = draw_spanning(dimension, dimension);
        for (Vector& row : map) row = scaled_by(power_of_ten(*integer(-400, 400)), row);
        // The new coordinates are nearly dependent, too.
        map[0] = shifted(map[1], power_of_ten(-*integer(0, 40)), map[0]);
        const Matrix back = inverse(map);
        LinearBandit mapped{{}, Vector(dimension)};
        for (const Vector& action : bandit.actions) mapped.actions.push_back(times(map, action));
        for (std::size_t i = 0; i < dimension; ++i)
          mapped.theta = shifted(mapped.theta, bandit.theta[i], back[i]);
        RC_ASSERT(agree(bandit.constant(), mapped.constant()));
      },
      50);
}

TEST_CASE("the constant ignores the order and copies of actions, and falls in proportion to theta") {
  for_all(
      [] {
        const LinearBandit bandit = draw_small_bandit();
        LinearBandit changed{bandit.actions, scaled_by(1024, bandit.theta)};
        changed.actions.insert(changed.actions.begin(), bandit.actions.rbegin(), bandit.actions.rend());
        const linear::AsymptoticConstant c = changed.constant();
        RC_ASSERT(agree(bandit.constant(),
                        {LowerBound{1024 * c.low.value()}, UpperBound{1024 * c.high.value()}, {}}));
      },
      50);
}

TEST_CASE("200 actions in 10 dimensions are certified") {
  const Chance chance = seeded_chance(seed());
  const auto draw = [&] {
    Vector x(10);
    for (Rational& element : x) element = 2 * chance() - 1;
    return x;
  };
  LinearBandit bandit{Matrix(200), draw()};
  std::generate(bandit.actions.begin(), bandit.actions.end(), draw);
  for_all([&] { check_certificate(bandit); }, 1);
}

TEST_CASE("any number of digits is within 2 units of the last place, with an allocation that costs no more") {
  for_all(
      [] {
        const std::size_t dimension = draw_size(2, 4);
        const LinearBandit bandit = draw_bandit(dimension, dimension);
        const auto digits = static_cast<int>(*integer(1, 80));
        const linear::DecimalAsymptoticConstant c = bandit.constant(Digits{digits});
        const Rational exact = sum_of_two_over_gaps(bandit);
        Rational unit = power_of_ten(-digits - 10);
        while (unit * power_of_ten(digits) <= exact) unit *= 10;
        const Vector gaps = bandit.gaps();
        Vector allocation;
        for (const Decimal& pulls : c.allocation)
          allocation.push_back(pulls.text() == "inf" ? 0 : to_rational(pulls));
        const bool low_is_near = exact - 2 * unit <= to_rational(c.low) && to_rational(c.low) <= exact;
        const bool high_is_near =
            dot(allocation, gaps) <= to_rational(c.high) && to_rational(c.high) <= exact + 2 * unit;
        RC_ASSERT(low_is_near);
        RC_ASSERT(high_is_near);
        RC_ASSERT(is_feasible(bandit, allocation));
      },
      30);
}

TEST_CASE("a small problem gives a thousand digits") {
  const linear::DecimalAsymptoticConstant c = optimism_example(Rational(1, 100), 2).constant(Digits{1000});
  CHECK(c.low.text() == "7." + std::string(999, '9'));
  CHECK(c.high.text() == "8." + std::string(998, '0') + "1");
}

TEST_CASE("parallel actions cost nothing, unless the best one is 0") {
  const linear::AsymptoticConstant c = LinearBandit{{{1, 2}, {3, 6}, {-1, -2}}, {1, 1}}.constant();
  CHECK(pins(c, 0));
  CHECK(c.allocation == std::vector{0.0, infinity, 0.0});
  CHECK(pins(LinearBandit{{{5}}, {1}}.constant(), 0));
  CHECK(pins(LinearBandit{{{0}, {-4}}, {1}}.constant(), Rational(1, 2)));
}

TEST_CASE("ties and spanning are decided exactly") {
  const Rational hair = power_of_ten(-200);
  CHECK(refusal([] {
          (void)LinearBandit{{{3, 0}, {0, 1}}, {Rational(1, 3), 1}}.constant();
        }).starts_with("actions[0] and actions[1] tie"));
  CHECK(pins(LinearBandit{{{3, 0}, {0, 1 - hair}}, {Rational(1, 3), 1}}.constant(), 2 / hair));
  CHECK(refusal([] {
          (void)LinearBandit{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, {1, 0, 0}}.constant();
        }).starts_with("actions span 2 dimensions"));
  CHECK(pins(LinearBandit{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9 + hair}}, {1, 0, 0}}.constant(), 1));
}

TEST_CASE("an allocation that no doubles hold is left out, and digits give it") {
  const LinearBandit bandit{{{1, 0}, {0, 1}}, {power_of_ten(-200), 0}};
  CHECK(pins(bandit.constant(), 2 * power_of_ten(200)));
  CHECK(bandit.constant().allocation.empty());
  CHECK(bandit.constant(Digits{3}).allocation.at(1).text().ends_with("e400"));
}

TEST_CASE("the constant does not depend on the caller's rounding mode") {
  const LinearBandit bandit{{{3, 1, 0}, {1, 2, 1}, {0, 1, 3}, {2, 2, 1}, {-1, 0, 1}}, {3, 1, 1}};
  const linear::AsymptoticConstant expected = bandit.constant();
  std::fesetround(FE_UPWARD);
  const linear::AsymptoticConstant found = bandit.constant();
  std::fesetround(FE_TONEAREST);
  CHECK(found.low.value() == expected.low.value());
  CHECK(found.allocation == expected.allocation);
}

TEST_CASE("too much work is refused, and only a solver is solved") {
  constexpr std::size_t dimension = 300;
  const std::vector<double> ones(dimension * dimension, 1);
  CHECK(
      refusal([&] {
        (void)linear::asymptotic_constant(Actions{ones, dimension}, Theta{std::span{ones}.first(dimension)});
      }).ends_with("past the limit on work"));
  CHECK(refusal([] { (void)optimism_example(1, 2).constant(Digits{0}); }).starts_with("digits is 0"));
  CHECK(refusal([] {
          (void)solve(catalogue::find("markov.tail"), {});
        }).starts_with("markov.tail is a formula"));
}

TEST_CASE("trap: a feasible allocation bounds the constant only from above") {
  const LinearBandit bandit = optimism_example(Rational(1, 100), 2);
  const Vector only_the_near_rival{0, 0, 20'000};
  CHECK(is_feasible(bandit, only_the_near_rival));
  CHECK(dot(only_the_near_rival, bandit.gaps()) == 200);
  CHECK(pins(bandit.constant(), 8));
}

TEST_CASE("trap: c ln n is no bound at a finite n") {
  constexpr double gap = 0.01;
  constexpr double horizon = 10'000;
  const double c = LinearBandit{{{1, 0}, {0, 1}}, {Rational(gap), 0}}.constant().low.value();
  const double regret_of_the_worst_policy = horizon * gap;
  CHECK(c * std::log(horizon) > regret_of_the_worst_policy);
}

}  // namespace tailbound::testing
