#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("chebyshev: the sample mean is unbiased and has the variance of a term over n", "[law]") {
  for_all([] {
    const Law term = *any_law();
    const std::int64_t n = *integer(1, 5);
    const Law mean = mean_of(term, n);
    RC_ASSERT(mean.mean() == term.mean());
    RC_ASSERT(mean.variance() == term.variance() / n);
    const Value certified = sample_mean::variance(Variance{term.variance().up()}, Samples{n});
    RC_ASSERT(mean.variance() <= certified);
    RC_ASSERT(near(certified, mean.variance()));
  });
}

TEST_CASE("chebyshev: the bound holds for terms with any variance", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *any_terms();
    assert_readings_allow(chebyshev(Variance{largest(terms, &Law::variance)}), draw_witness(terms));
  });
}

TEST_CASE("chebyshev: uncorrelated terms whose mean lies on three points attain the bound", "[law]") {
  for_all([] {
    const double epsilon = *log_uniform(1e-3, 1e3);
    const Value p = std::min(1.0, *log_uniform(1e-9, 10));
    const Law mean({{-epsilon, p / 2}, {0, 1 - p}, {epsilon, p / 2}});
    const std::int64_t n = *integer(1, 10'000);
    const Inequality bound = chebyshev(Variance{term_that_carries(mean, n).variance().up()});
    assert_readings_allow(bound, draw_witness(mean, n));
    RC_ASSERT(near(bound.tail(Samples{n}, Epsilon{epsilon}, Side::both), mean.tail(epsilon, Side::both)));
  });
}

}  // namespace tailbound::testing
