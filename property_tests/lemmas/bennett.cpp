#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("bennett: the bound holds for terms that are bounded on the side asked for", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    const Witness fact = draw_witness(terms);
    assert_allows(fitted_to<bennett>(terms, fact.side), fact);
  });
}

TEST_CASE("bennett: the bound holds far into the tail of rare jumps", "[law]") {
  for_all([] {
    const double p = *log_uniform(1e-6, 0.5);
    const double jump = *log_uniform(1e-3, 1e3);
    const Witness fact = draw_witness(coin_law(p, jump), jump);
    assert_allows(fitted_to<bennett>({Law::coin(p, 0, jump)}, fact.side), fact);
  });
}

TEST_CASE("bennett: it is never above Bernstein") {
  for_all([] {
    const Variance v{*log_uniform(1e-6, 1e3)};
    const MaxDeviation b{*log_uniform(1e-3, 1e3)};
    assert_no_looser(bennett(v, b), bernstein(v, b));
  });
}

}  // namespace tailbound::testing
