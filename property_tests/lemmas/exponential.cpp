#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("exponential: the bound holds for exponential terms", "[law]") {
  for_all([] {
    const double mean = *log_uniform(1e-6, 1e6);
    assert_allows(exponential(Mean{mean}), draw_witness(exponential_law(mean), mean));
  });
}

TEST_CASE("exponential: its rate is the Legendre transform and the exact tails fall at it", "[law]") {
  for_all(
      [] {
        const double mean = *log_uniform(1e-6, 1e6);
        assert_cramer(exponential(Mean{mean}), exponential_law(mean), mean);
      },
      20);
}

TEST_CASE("exponential: the law is light-tailed and not subgaussian") {
  for_all([] { assert_light_but_not_subgaussian(exponential_law(*log_uniform(1e-3, 1e3))); }, 20);
}

TEST_CASE("exponential: the bound holds for a mean that is all but 0", "[law]") {
  for_all([] {
    const double epsilon = 1 - *log_uniform(1e-12, 0.1);
    const std::int64_t n = *integer(1, 1000);
    assert_allows(exponential(Mean{1}),
                  {n, epsilon, Side::lower, exponential_law(1).tail(n, epsilon, Side::lower)});
  });
}

}  // namespace tailbound::testing
