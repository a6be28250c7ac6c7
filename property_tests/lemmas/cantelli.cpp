#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("cantelli: the bound holds for terms with any variance", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *any_terms();
    assert_readings_allow(cantelli(Variance{largest(terms, &Law::variance)}), draw_witness(terms));
  });
}

TEST_CASE("cantelli: uncorrelated terms whose mean lies on two points attain the bound", "[law]") {
  for_all([] {
    const Law mean = Law::coin(std::min(0.5, *log_uniform(1e-6, 10))).centred();
    const std::int64_t n = *integer(1, 10'000);
    const Inequality bound = cantelli(Variance{term_that_carries(mean, n).variance().up()});
    assert_readings_allow(bound, draw_witness(mean, n));
    RC_ASSERT(
        near(bound.tail(Samples{n}, Epsilon{mean.high().down()}, Side::upper), mean.at_least(mean.high())));
  });
}

}  // namespace tailbound::testing
