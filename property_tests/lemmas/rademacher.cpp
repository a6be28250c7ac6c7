#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("rademacher: the bound holds for fair signs", "[law]") {
  for_all([] {
    const std::int64_t n = *integer(1, 8);
    assert_allows(rademacher(), draw_witness(mean_of(Law::coin(0.5, -1, 1), n), n));
    assert_allows(rademacher(), draw_witness(coin_law(0.5, 2)));
  });
}

TEST_CASE("rademacher: its rate is the Legendre transform and the exact tails fall at it", "[law]") {
  for_all([] { assert_cramer(rademacher(), coin_law(0.5, 2), 1); }, 20);
}

TEST_CASE("rademacher: the rate at 1 is ln 2 and not infinite", "[law][trap]") {
  CHECK(near(rademacher().rate(Epsilon{1}, Side::upper), log(2)));
  CHECK(rademacher().tail(Samples{1}, Epsilon{std::nextafter(1.0, 2.0)}, Side::both).value() == 0);
  for_all([] {
    const std::int64_t n = *integer(1, 1000);
    const Side side = *any_side();
    assert_allows(rademacher(), {n, 1, side, power(0.5, side == Side::both ? n - 1 : n)});
  });
}

}  // namespace tailbound::testing
