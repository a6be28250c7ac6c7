// Exact coverage: every sequence of coin flips is enumerated, and weighted by its probability.
#include <algorithm>
#include <bit>
#include <set>
#include <tailbound/sequences.hpp>
#include <utility>

#include "samples.hpp"

namespace tailbound::testing {
namespace {

/// Covers the rounding of the probabilities, as Clopper and Pearson's limits attain delta.
constexpr double rounding = 1 + 1e-12;

/// Every sequence of coin flips of some length, with its limits.
class CoinOutcomes {
 public:
  /// This many orders of the flips give these limits.
  void add(int ones, int zeros, double low, double high, double orders = 1) {
    outcomes_.push_back({ones, zeros, low, high, orders});
  }

  [[nodiscard]] double miss_probability(double p) const {
    std::array<double, 64> heads{1};
    std::array<double, 64> tails{1};
    for (std::size_t i = 1; i < heads.size(); ++i) {
      heads[i] = heads[i - 1] * p;
      tails[i] = tails[i - 1] * (1 - p);
    }
    double total = 0;
    for (const Outcome& outcome : outcomes_) {
      if (p < outcome.low || outcome.high < p)
        total += outcome.orders * heads[outcome.ones] * tails[outcome.zeros];
    }
    return total;
  }

  /// Over a grid, and the means just beyond each limit, where the probability jumps.
  [[nodiscard]] double worst_miss_probability() const {
    std::set<double> means;
    for (int i = 0; i <= 100; ++i) means.insert(i / 100.0);
    for (const Outcome& outcome : outcomes_) {
      means.insert(std::clamp(std::nextafter(outcome.low, -1.0), 0.0, 1.0));
      means.insert(std::clamp(std::nextafter(outcome.high, 2.0), 0.0, 1.0));
    }
    double worst = 0;
    for (const double p : means) worst = std::max(worst, miss_probability(p));
    return worst;
  }

 private:
  struct Outcome {
    int ones;
    int zeros;
    double low;
    double high;
    double orders;
  };
  std::vector<Outcome> outcomes_;
};

/// An empty interval misses every mean.
template <class Compute>
Interval or_empty(const Compute& compute) {
  Interval interval{LowerBound{1}, UpperBound{0}};
  const std::string message = refusal([&] { interval = compute(); });
  if (!message.empty()) REQUIRE(mentions(message, "empty"));
  return interval;
}

template <class Limits>
CoinOutcomes enumerate(int length, const Limits& limits) {
  CoinOutcomes outcomes;
  std::vector<double> flips(length);
  for (unsigned pattern = 0; pattern < 1U << length; ++pattern) {
    for (int i = 0; i < length; ++i) flips[i] = (pattern >> i) & 1;
    const Interval interval = or_empty([&] { return limits(Data{flips}); });
    const int ones = std::popcount(pattern);
    outcomes.add(ones, length - ones, interval.low.value(), interval.high.value());
  }
  return outcomes;
}

/// A path covers only the means that all of its intervals cover.
template <class Sequence>
void explore(const Sequence& sequence, int ones, int steps_left, double low, double high,
             CoinOutcomes& outcomes) {
  if (steps_left == 0) return outcomes.add(ones, static_cast<int>(sequence.count()) - ones, low, high);
  for (const int flip : {0, 1}) {
    Sequence next = sequence;
    next.add(flip);
    const Interval interval = or_empty([&] { return next.interval(); });
    explore(next, ones + flip, steps_left - 1, std::max(low, interval.low.value()),
            std::min(high, interval.high.value()), outcomes);
  }
}

template <class Make>
void check_at_all_times(const Make& make) {
  for (const double delta : {0.05, 0.3, 0.9}) {
    CoinOutcomes outcomes;
    explore(make(Delta{delta}), 0, 12, 0, 1, outcomes);
    const double worst = outcomes.worst_miss_probability();
    CAPTURE(delta);
    CHECK(worst <= delta);
    CHECK(worst > 0);
  }
}

}  // namespace

TEST_CASE("every method covers the mean of every coin") {
  for (const Method method : all_methods) {
    for (const int length : {1, 2, 5, 10}) {
      for (const double delta : {0.02, 0.45}) {
        CAPTURE(method, length, delta);
        const auto both = enumerate(
            length, [&](const Data& data) { return mean::interval(method, data, unit, Delta{delta}); });
        const auto upper = enumerate(length, [&](const Data& data) {
          return Interval{LowerBound{0}, mean::upper_limit(method, data, unit, Delta{delta})};
        });
        const auto lower = enumerate(length, [&](const Data& data) {
          return Interval{mean::lower_limit(method, data, unit, Delta{delta}), UpperBound{1}};
        });
        CHECK(both.worst_miss_probability() <= delta * rounding);
        CHECK(upper.worst_miss_probability() <= delta * rounding);
        CHECK(lower.worst_miss_probability() <= delta * rounding);
        if (method == Method::clopper_pearson) CHECK(upper.worst_miss_probability() > delta * (1 - 1e-8));
      }
    }
  }
}

TEST_CASE("the methods that ignore order cover it on samples long enough for all of them to bite") {
  constexpr int length = 60;
  for (const Method method : all_methods) {
    if (method == Method::betting) continue;
    CoinOutcomes outcomes;
    std::vector<double> flips(length);
    double orders = 1;
    for (int ones = 0; ones <= length; ++ones) {
      std::fill_n(flips.begin(), ones, 1);
      const Interval interval = mean::interval(method, Data{flips}, unit, Delta{0.2});
      outcomes.add(ones, length - ones, interval.low.value(), interval.high.value(), orders);
      orders = orders * (length - ones) / (ones + 1);
    }
    CAPTURE(method);
    CHECK(outcomes.worst_miss_probability() <= 0.2 * rounding);
    CHECK(outcomes.worst_miss_probability() > 0);
  }
}

TEST_CASE("trap: the best of several methods needs delta split among them") {
  const auto best_at = [](const Delta& delta) {
    return enumerate(10, [&](const Data& data) {
      const auto limit = [&](Method method) { return mean::upper_limit(method, data, unit, delta).value(); };
      return Interval{LowerBound{0},
                      UpperBound{std::min(limit(Method::clopper_pearson), limit(Method::betting))}};
    });
  };
  CHECK(best_at(Delta{0.1}).worst_miss_probability() > 0.101);
  CHECK(best_at(Delta{0.1}.split(2)).worst_miss_probability() <= 0.1);
}

TEST_CASE("each confidence sequence covers the mean of every coin at all times") {
  SECTION("normal mixture") {
    check_at_all_times([](Delta delta) { return NormalMixtureSequence(unit, delta, Samples{6}); });
  }
  SECTION("normal mixture with a sigma") {
    check_at_all_times([](Delta delta) { return NormalMixtureSequence(Sigma{0.5}, delta, Samples{6}); });
  }
  SECTION("empirical Bernstein") {
    check_at_all_times([](Delta delta) { return EmpiricalBernsteinSequence(unit, delta); });
  }
  SECTION("betting") {
    check_at_all_times([](Delta delta) { return BettingSequence(unit, delta); });
  }
}

TEST_CASE("a fair walk crosses the normal mixture boundary with probability at most delta") {
  constexpr int steps = 600;
  for (const Side side : {Side::upper, Side::both}) {
    for (const double delta : {0.01, 0.3}) {
      // The probability of each number of steps up, over the paths that have not crossed.
      std::vector<double> inside{1};
      double crossed = 0;
      for (int t = 1; t <= steps; ++t) {
        const double radius = normal_mixture::radius(Variance{1.0 * t}, Rho{10}, Delta{delta}, side).value();
        inside.push_back(0);
        for (int ups = t; ups >= 0; --ups) {
          inside[ups] = (inside[ups] + (ups > 0 ? inside[ups - 1] : 0)) / 2;
          const int position = 2 * ups - t;
          if ((side == Side::both ? std::abs(position) : position) > radius)
            crossed += std::exchange(inside[ups], 0);
        }
      }
      CAPTURE(side, delta);
      CHECK(crossed <= delta);
      CHECK(crossed > delta / 4);
    }
  }
}

}  // namespace tailbound::testing
