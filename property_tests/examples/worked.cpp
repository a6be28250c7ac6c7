// The worked examples of the chapter.
#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("A mean wait of 5 reaches 20 with probability at most a quarter") {
  CHECK(markov::tail(Mean{5}, Threshold{20}, Digits{10}).text() == "0.25");
  CHECK(near(markov::tail(Mean{5}, Threshold{20}), 0.25));
}

TEST_CASE("Hoeffding at 95% needs 738 terms for 0.05 and 18445 for 0.01") {
  const Inequality error = hoeffding(Range{0, 1});
  CHECK(error.sample_size(Epsilon{0.05}, Delta{0.05}, Side::both) == 738);
  CHECK(error.sample_size(Epsilon{0.01}, Delta{0.05}, Side::both) == 18'445);
}

TEST_CASE("30 errors in 1000 put the error rate between 0 and 0.0729") {
  const Value radius = hoeffding(Range{0, 1}).radius(Samples{1000}, Delta{0.05}, Side::both);
  CHECK(0.03 - radius < 0);
  CHECK(near(0.03 + radius, 0.0729469408));
}

TEST_CASE("At five standard errors Mills is within 4% of the truth and Chebyshev gives 0.04") {
  const auto tail = [](const Inequality& bound) { return bound.tail(Samples{25}, Epsilon{1}, Side::upper); };
  CHECK(near(tail(chebyshev(Variance{1})), 0.04));
  CHECK(near(tail(mills(Sigma{1})), 2.9734390295e-7));
  CHECK(near(tail(gaussian(Sigma{1})), 2.8665157188e-7));
}

TEST_CASE("Mills says nothing up to 0.37223889804 standard errors") {
  const auto tail = [](double u) {
    return mills(Sigma{1}).tail(Samples{1}, Epsilon{u}, Side::upper).value();
  };
  CHECK(tail(0.3722388980) == 1);
  CHECK(tail(0.3722388981) < 1);
}

TEST_CASE("As delta falls Chebyshev's half-width explodes and the subgaussian one creeps") {
  struct Row {
    double delta;
    double by_variance;
    double by_constant;
  };
  for (const Row row : {Row{1e-1, 3.162, 2.447}, Row{1e-3, 31.62, 3.898}, Row{1e-6, 1000, 5.386}}) {
    CHECK(
        near(chebyshev(Variance{1}).radius(Samples{1}, Delta{row.delta}, Side::both), row.by_variance, 5e-4));
    CHECK(
        near(subgaussian(Sigma{1}).radius(Samples{1}, Delta{row.delta}, Side::both), row.by_constant, 5e-4));
  }
}

TEST_CASE("For a coin with mean 0.1 the Gaussian rate at 0.1 is a quarter too high") {
  const Value normal = subgaussian(Sigma{0.3}).rate(Epsilon{0.1}, Side::upper);
  CHECK(near(normal / bernoulli(Probability{0.1}).rate(Epsilon{0.1}, Side::upper), 1.2511664992));
}

TEST_CASE("A law in proportion to j^-3 has a mean but no variance and no MGF") {
  const auto mass = [total = zeta(3)](const Value& j) { return 1 / (power(j, 3) * total); };
  const Value mean = zeta(2) / zeta(3);
  CHECK(near(mean, 1.3684327776));

  // Markov applies. Each doubling of j adds as much to the second moment, which is thus infinite.
  Value at_least = 1;
  for (int start = 1; start <= 256; start *= 2) {
    CHECK(at_least <= markov::tail(Mean{mean.up()}, Threshold(start)));
    Value second_moment = 0;
    for (int j = start; j < 2 * start; ++j) {
      at_least += -mass(j);
      second_moment += square(j) * mass(j);
    }
    CHECK(second_moment > 0.5);
  }

  // One far atom is enough to make the MGF huge, and to break a subgaussian tail.
  for_all([&] {
    const double size = *log_uniform(1, 1e6);
    const Value j = std::ceil(1000 * size);
    RC_ASSERT(mass(j) * exp(j / size) > 1e300);
    RC_ASSERT(mass(j) > subgaussian(Sigma{size}).tail(Samples{1}, Epsilon{(j - mean).down()}, Side::upper));
  });
}

TEST_CASE("Constants that no law attains have their stated values") {
  CHECK(near(subgaussian::of_tails(Scale{2}).value(), sqrt(20)));
  CHECK(near(freedman::linear_radius(Eta{0.5}, Variance{25}, Delta::from_log(-3)), 12.5 + 6));
  CHECK(near(bernstein::textbook_radius(Variance{6}, MaxDeviation{1}, Delta::from_log(-3)), 6 + 2));
  CHECK(near(berry_esseen(Sigma{1}, ThirdMoment{2}).tail(Samples{400}, Epsilon{10}, Side::upper), 0.04748));
}

}  // namespace tailbound::testing
