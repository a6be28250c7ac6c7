#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

/// For a coin with p <= 1/2, log_mgf(l) / l^2 rises until l = 2 ln((1 - p) / p). So up to there, the end of
/// the range sets the least nu.
Inequality subexponential_of_coin(double p, double alpha) {
  const Value nu = alpha * sqrt(2 * Law::coin(p).log_mgf(1 / Value(alpha)));
  return subexponential(Nu{nu.up()}, Alpha{alpha});
}

}  // namespace

TEST_CASE("subexponential: the bound holds for normal terms with any alpha", "[law]") {
  for_all([] {
    const double nu = *log_uniform(1e-3, 1e3);
    const Alpha alpha{nu * *rc::gen::element(0.0, 0.01, 1.0, 100.0)};
    assert_allows(subexponential(Nu{nu}, alpha), draw_witness(normal_law(nu), nu));
  });
}

TEST_CASE("subexponential: the square of a standard normal qualifies with nu = 2 and alpha = 4", "[law]") {
  for_all([] {
    const Value lambda = *uniform(-0.25, 0.25);
    RC_ASSERT(chi_squared_law().log_mgf(lambda) <= 2 * square(lambda));
    assert_allows(subexponential(Nu{2}, Alpha{4}), draw_witness(chi_squared_law()));
  });
}

TEST_CASE("subexponential: the bound holds for a rare jump that all but attains its linear part", "[law]") {
  for_all([] {
    const double p = *log_uniform(1e-100, 1e-3);
    const double alpha = 1 / (std::log(1 / p) * *uniform(1.1, 1.9));
    const std::int64_t n = *rc::gen::element(1, 2, 1000);
    assert_allows(subexponential_of_coin(p, alpha), {n, (1 - Value(p)).down(), Side::upper, exp(n * log(p))});
  });
}

TEST_CASE("subexponential: a bounded term qualifies with half its width", "[law]") {
  for_all([] {
    const Law term = *integer(0, 1) == 0 ? draw_lopsided_coin() : *law_within(0, 1);
    assert_allows(subexponential(Nu{0.5}, Alpha{*uniform(0, 2)}), draw_witness({term}));
  });
}

}  // namespace tailbound::testing
