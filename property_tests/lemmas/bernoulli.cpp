#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("bernoulli: the bound holds for any terms in the unit interval", "[law]") {
  for_all([] {
    const Law term = *unit_law();
    const std::int64_t n = *integer(1, 5);
    assert_allows(bernoulli(Probability{term.mean().down()}), draw_witness(mean_of(term, n), n));
  });
}

TEST_CASE("bernoulli: the bound holds far into the tail of a coin", "[law]") {
  for_all([] {
    const double p = *any_bias();
    assert_allows(bernoulli(Probability{p}), draw_witness(coin_law(p)));
  });
}

TEST_CASE("bernoulli: coins that all agree attain the bound", "[law]") {
  for_all([] {
    const double p = static_cast<double>(*integer(1, 63)) / 64;
    const std::int64_t n = *integer(1, 150);
    const Side side = *one_side();
    const double reach = side == Side::upper ? 1 - p : p;
    const Value probability = power(1 - reach, n);
    assert_allows(bernoulli(Probability{p}), {n, reach, side, probability});
    RC_ASSERT(near(bernoulli(Probability{p}).tail(Samples{n}, Epsilon{reach}, side), probability, 1e-8));
  });
}

TEST_CASE("bernoulli: its rate is the Legendre transform and the exact tails fall at it", "[law]") {
  for_all(
      [] {
        const double p = *uniform(0.01, 0.99);
        assert_cramer(bernoulli(Probability{p}), coin_law(p), std::min(p, 1 - p));
      },
      20);
}

TEST_CASE("bernoulli: it is at most Kearns-Saul and that is at most Hoeffding") {
  for_all([] {
    const Probability p{*any_bias()};
    assert_no_looser(bernoulli(p), kearns_saul(p));
    assert_no_looser(kearns_saul(p), hoeffding(Range{0, 1}));
  });
}

}  // namespace tailbound::testing
