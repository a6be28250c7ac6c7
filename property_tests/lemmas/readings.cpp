// What holds for the readings of every family.
#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

/// Every family that a zero scale makes constant.
std::vector<Inequality> families_of_scale(double s) {
  const Variance v{s * s};
  const Probability p{s / (1 + s)};
  return {chebyshev(v),
          cantelli(v),
          gaussian(Sigma{s}),
          mills(Sigma{s}),
          subgaussian(Sigma{s}),
          hoeffding(Range{1, 1 + s}),
          bennett(v, MaxDeviation{1}),
          bennett(Variance{1}, MaxDeviation{s}),
          bernstein(v, MaxDeviation{1}),
          bernstein(Variance{1}, MaxDeviation{s}),
          subgamma(v, Scale{1}),
          subexponential(Nu{s}, Alpha{1}),
          bernoulli(p),
          kearns_saul(p),
          poisson(Mean{s})};
}

void for_all_families(const std::function<void(const Inequality&)>& property) {
  for_all(
      [&] {
        const double s = *log_uniform(0.1, 10);
        std::vector<Inequality> families = families_of_scale(s);
        families.insert(families.end(), {berry_esseen(Sigma{s}, ThirdMoment{2 * s * s * s}), rademacher(),
                                         chi_squared(), exponential(Mean{s})});
        for (std::size_t i = 0; i < families.size(); ++i) {
          RC_LOG() << "family " << i << '\n';
          property(families[i]);
        }
      },
      20);
}

}  // namespace

TEST_CASE("readings: each tail falls to 0 as n grows") {
  for_all_families([](const Inequality& bound) {
    const Epsilon epsilon{*log_uniform(0.01, 1)};
    const Side side = *any_side();
    Value last = 1;
    for (int bits = 0; bits <= 60; bits += 10) {
      const Value tail = bound.tail(Samples{std::int64_t{1} << bits}, epsilon, side);
      RC_ASSERT(tail <= last);
      last = tail;
    }
    RC_ASSERT(last < 1e-8);
  });
}

TEST_CASE("readings: on one side they invert each other") {
  for_all_families([](const Inequality& bound) {
    const double epsilon = *log_uniform(0.01, 1);
    const double delta = *log_uniform(1e-4, 0.4);
    const Side side = *one_side();
    const std::int64_t n = bound.sample_size(Epsilon{epsilon}, Delta{delta}, side);
    const auto tail = [&](std::int64_t terms, double at) {
      return Value(bound.tail(Samples{terms}, Epsilon{at}, side));
    };
    RC_ASSERT(at_most_up_to_rounding(tail(n, epsilon), delta));
    if (n > 1) RC_ASSERT(tail(n - 1, epsilon) > delta);

    const double radius = bound.radius(Samples{n}, Delta{delta}, side).value();
    RC_ASSERT(at_most_up_to_rounding(radius, epsilon));
    RC_ASSERT(at_most_up_to_rounding(tail(n, radius * (1 + 1e-9)), delta));
    RC_ASSERT(tail(n, radius * (1 - 1e-6)) > delta);
  });
}

TEST_CASE("readings: those for the sum and for the logarithm agree with those for the mean") {
  for_all_families([](const Inequality& bound) {
    const Samples n{1024};
    const double epsilon = *log_uniform(0.001, 0.05);
    const Delta delta{*uniform(0.1, 0.4)};
    const Side side = *any_side();
    const Value tail = bound.tail(n, Epsilon{epsilon}, side);
    RC_ASSERT(near(bound.sum_tail(n, Epsilon{1024 * epsilon}, side), tail, 1e-8));
    RC_ASSERT(near(exp(bound.log_tail(n, Epsilon{epsilon}, side)), tail, 1e-8));
    RC_ASSERT(near(bound.sum_radius(n, delta, side), 1024 * Value(bound.radius(n, delta, side))));
  });
}

TEST_CASE("readings: every law deviates by a negative amount or more on one of its sides", "[law]") {
  for_all_families([](const Inequality& bound) {
    const Epsilon epsilon{-*uniform(0, 1)};
    const Samples n{*integer(1, 100)};
    RC_ASSERT(bound.tail(n, epsilon, Side::both).value() == 1);
    RC_ASSERT(bound.sum_tail(n, epsilon, Side::both).value() == 1);
  });
}

TEST_CASE("readings: a law with a density all but surely deviates a little on one of its sides", "[law]") {
  for_all(
      [] {
        const double epsilon = *log_uniform(1e-9, 0.1);
        const auto fact = [&](const NamedLaw& law) {
          return Witness{1, epsilon, Side::both, law.tail(1, epsilon, Side::both)};
        };
        assert_readings_allow(mills(Sigma{1}), fact(normal_law(1)));
        assert_readings_allow(exponential(Mean{1}), fact(exponential_law(1)));
        assert_readings_allow(chi_squared(), fact(chi_squared_law()));
      },
      20);
}

TEST_CASE("readings: a rule picked from m by the data needs m events", "[law]") {
  for_all([] {
    // Each rule guesses at random, so the errors of the rules are independent means of fair coins.
    const std::int64_t m = *integer(100, 100'000);
    const std::int64_t n = *integer(100, 1000);
    const Inequality bound = hoeffding(Range{0, 1});
    const auto best_deviates = [&](double epsilon) {
      return 1 - exp(m * log1p(-coin_law(0.5).tail(n, epsilon, Side::lower)));
    };
    const auto radius = [&](const Delta& delta) {
      return bound.radius(Samples{n}, delta, Side::lower).value();
    };
    RC_ASSERT(best_deviates(radius(Delta{0.05}) * (1 + 1e-9)) > 0.05);
    RC_ASSERT(best_deviates(radius(Delta{0.05}.split(m))) <= 0.05);
    const double epsilon = *uniform(0.01, 0.3);
    assert_readings_allow(bound, {n, epsilon, Side::lower, best_deviates(epsilon), m});
  });
}

TEST_CASE("readings: events that exclude each other attain the union bound", "[law]") {
  for_all([] {
    const std::int64_t m = *integer(2, 1000);
    const double p = std::ldexp(1, -static_cast<int>(*integer(10, 40)));
    assert_readings_allow(bernoulli(Probability{p}), {1, 1 - p, Side::upper, Value(p) * m, m});
    assert_readings_allow(cantelli(Variance{Law::coin(p).variance().up()}),
                          {1, 1 - p, Side::upper, Value(p) * m, m});
  });
}

TEST_CASE("readings: a constant reaches its radius of 0 surely and never exceeds it", "[trap]") {
  for (const Inequality& bound : families_of_scale(0)) {
    for (const Side side : {Side::upper, Side::lower, Side::both}) {
      CHECK(bound.radius(Samples{10}, Delta{0.05}, side).value() == 0);
      CHECK(Law::constant(1).tail(0, side) == bound.tail(Samples{10}, Epsilon{0}, side));
      CHECK(Law::constant(1).tail(1e-300, side) == bound.tail(Samples{10}, Epsilon{1e-300}, side));
      CHECK(bound.sample_size(Epsilon{1e-300}, Delta{0.05}, side) == 1);
    }
  }
  CHECK(markov::threshold(Mean{0}, Delta{0.05}).value() == 0);
  CHECK(Law::constant(0).at_least(0) == markov::tail(Mean{0}, Threshold{0}));
  CHECK(maximum::radius(Sigma{0}, Count{5}, Delta{0.05}).value() == 0);
  CHECK(Law::constant(0).at_least(0) == maximum::tail(Sigma{0}, Count{5}, Epsilon{0}));
}

}  // namespace tailbound::testing
