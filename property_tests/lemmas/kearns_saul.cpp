#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

Value least_constant(double p) { return subgaussian::of_bernoulli(Probability{p}).value(); }

}  // namespace

TEST_CASE("kearns_saul: a coin is subgaussian with the constant Q(p)", "[law]") {
  for_all([] {
    const double p = *rc::gen::oneOf(any_bias(), rc::gen::element(0.0, 0.5, 1.0));
    assert_subgaussian(Law::coin(p), subgaussian::of_bernoulli(Probability{p}));
  });
}

TEST_CASE("kearns_saul: Q(p) is the least constant", "[law]") {
  for_all(
      [] {
        const double p = *any_bias();
        const Curve needed = [coin = Law::coin(p)](const Value& lambda) {
          return sqrt(2 * coin.log_mgf(lambda)) / abs(lambda);
        };
        const Value most = peak_of(needed, -50, 50);
        RC_ASSERT(most <= least_constant(p));
        RC_ASSERT(near(most, least_constant(p)));
      },
      30);
}

TEST_CASE("kearns_saul: Q is symmetric and lies between the standard deviation and 1/2") {
  for_all([] {
    const double p = 1 - *any_bias();
    RC_ASSERT(near(least_constant(p), least_constant(1 - p)));
    RC_ASSERT(Law::coin(p).variance() <= square(least_constant(p)));
    RC_ASSERT(at_most_up_to_rounding(least_constant(p), 0.5));
  });
}

TEST_CASE("kearns_saul: the variance serves towards the nearer end and not towards the other", "[law]") {
  for_all([] {
    const Law rare = Law::coin(*log_uniform(1e-6, 0.49));
    const Value lambda = *log_uniform(1e-3, 100);
    RC_ASSERT(rare.log_mgf(-lambda) <= rare.variance() * square(lambda) / 2);
    RC_ASSERT(rare.log_mgf(1e-3) > rare.variance() * square(1e-3) / 2);
    const Value rate = kearns_saul(Probability{rare.mean().up()}).rate(Epsilon{1}, Side::lower);
    RC_ASSERT(near(rate, 1 / (2 * rare.variance())));
  });
}

TEST_CASE("kearns_saul: for a small p the constant falls only like 1 / sqrt(2 ln(1 / p))") {
  for_all([] {
    const double p = *log_uniform(1e-300, 1e-2);
    RC_ASSERT(near(least_constant(p), 1 / sqrt(-2 * log(p)), 2 * p + 1e-9));
  });
}

TEST_CASE("kearns_saul: the bound holds for any terms in the unit interval", "[law]") {
  for_all([] {
    const Law term = *unit_law();
    const std::int64_t n = *integer(1, 5);
    assert_allows(kearns_saul(Probability{term.mean().down()}), draw_witness(mean_of(term, n), n));
  });
}

TEST_CASE("kearns_saul: the bound holds for coins", "[law]") {
  for_all([] {
    const double p = *any_bias();
    const std::int64_t n = *integer(1, 3);
    assert_allows(kearns_saul(Probability{p}), draw_witness(mean_of(Law::coin(p), n), n));
    assert_allows(kearns_saul(Probability{p}), draw_witness(coin_law(p)));
  });
}

TEST_CASE("kearns_saul: the bound holds at the mean 1 - p where it has the coin's own rate", "[law]") {
  for_all([] {
    const double p = *uniform(0.01, 0.99);
    const double epsilon = std::abs(1 - 2 * p);
    RC_PRE(epsilon > 0.01);
    const Side side = p < 0.5 ? Side::upper : Side::lower;
    const std::int64_t n = 1'000'000'000;
    assert_allows(kearns_saul(Probability{p}), {n, epsilon, side, coin_law(p).tail(n, epsilon, side)});
  });
}

}  // namespace tailbound::testing
