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

}  // namespace tailbound::testing
