#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("poisson: the bound holds for Poisson terms", "[law]") {
  for_all([] {
    const double mean = *log_uniform(1e-4, 1e3);
    assert_allows(poisson(Mean{mean}), draw_witness(poisson_law(mean)));
  });
}

TEST_CASE("poisson: counts that are all 0 attain the bound", "[law]") {
  for_all([] {
    const double mean = *log_uniform(1e-4, 5);
    const std::int64_t n = *integer(1, 100);
    const Value probability = poisson_law(mean).tail(n, mean, Side::lower);
    assert_allows(poisson(Mean{mean}), {n, mean, Side::lower, probability});
    RC_ASSERT(near(poisson(Mean{mean}).tail(Samples{n}, Epsilon{mean}, Side::lower), probability, 1e-8));
  });
}

TEST_CASE("poisson: its rate is the Legendre transform and the exact tails fall at it", "[law]") {
  for_all(
      [] {
        const double mean = *log_uniform(0.01, 100);
        assert_cramer(poisson(Mean{mean}), poisson_law(mean), mean);
      },
      20);
}

TEST_CASE("poisson: the law is light-tailed and not subgaussian") {
  for_all([] { assert_light_but_not_subgaussian(poisson_law(*log_uniform(0.1, 10))); }, 20);
}

TEST_CASE("poisson: n coins with mean 1 / n tend to this law and not to a normal one") {
  for_all([] {
    const auto n = static_cast<std::int64_t>(*log_uniform(100, 1e12));
    const Value p = Value(1) / n;
    const std::int64_t k = *integer(1, 10);
    RC_ASSERT(abs(binomial_at_least(n, p, k) - poisson_at_least(1, k)) <= p);
    const Value normal =
        gaussian(Sigma{sqrt(p * (1 - p)).up()}).sum_tail(Samples{n}, Epsilon{4}, Side::upper);
    RC_ASSERT(binomial_at_least(n, p, 5) > 100 * normal);
  });
}

}  // namespace tailbound::testing
