#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("chi_squared: the bound holds for squares of normal terms", "[law]") {
  for_all([] { assert_allows(chi_squared(), draw_witness(chi_squared_law())); });
}

TEST_CASE("chi_squared: its rate is the Legendre transform and the exact tails fall at it", "[law]") {
  for_all([] { assert_cramer(chi_squared(), chi_squared_law(), 1); }, 20);
}

TEST_CASE("chi_squared: the law is light-tailed and not subgaussian") {
  for_all([] { assert_light_but_not_subgaussian(chi_squared_law()); }, 20);
}

TEST_CASE("chi_squared: the bound holds for a mean that is all but 0", "[law]") {
  for_all([] {
    const double epsilon = 1 - *log_uniform(1e-12, 0.1);
    const std::int64_t n = *integer(1, 1000);
    assert_allows(chi_squared(), {n, epsilon, Side::lower, chi_squared_law().tail(n, epsilon, Side::lower)});
  });
}

}  // namespace tailbound::testing
