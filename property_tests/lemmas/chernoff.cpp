#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

constexpr LambdaRange whole_line{-HUGE_VAL, HUGE_VAL};

Inequality chernoff_of_poisson(double m) {
  return chernoff([=](auto l) { return m * (expm1(l) - l); }, whole_line);
}

Inequality chernoff_of_gamma(double shape, double scale) {
  return chernoff([=](auto l) { return -shape * (log1p(-scale * l) + scale * l); },
                  LambdaRange{-HUGE_VAL, 1 / scale});
}

}  // namespace

TEST_CASE("chernoff: a law's own log-MGF gives a bound that holds far into its tail", "[law]") {
  for_all(
      [] {
        const double m = *log_uniform(0.01, 100);
        assert_allows(chernoff_of_poisson(m), draw_witness(poisson_law(m)));
        const double shape = static_cast<double>(*integer(1, 8)) / 2;
        assert_allows(chernoff_of_gamma(shape, 4), draw_witness(gamma_law(shape, 4), 4));
      },
      30);
}

TEST_CASE("chernoff: the bound holds for one coin that all but surely shows 1", "[law]") {
  for_all(
      [] {
        const Law coin = draw_lopsided_coin();
        const double p = coin.mean().down();
        assert_allows(chernoff([=](auto l) { return log1p(p * expm1(l)) - p * l; }, whole_line),
                      draw_witness({coin}));
      },
      30);
}

TEST_CASE("chernoff: each built-in rate follows from its log-MGF") {
  for_all(
      [] {
        const double p = *uniform(0.2, 0.8);
        const double s = std::ldexp(1, static_cast<int>(*integer(-2, 2)));
        const Epsilon epsilon{*log_uniform(1e-4, 0.19)};
        const Side side = *one_side();
        const auto agree = [&](const Inequality& built_in, const Inequality& derived) {
          return near(derived.rate(epsilon, side), built_in.rate(epsilon, side));
        };
        const auto normal = [=](auto l) { return square(p * l) / 2; };
        const LambdaRange below_pole{-1 / s, 1 / s};
        RC_ASSERT(agree(subgaussian(Sigma{p}), chernoff(normal, whole_line)));
        RC_ASSERT(agree(hoeffding(Range{-p, p}), chernoff(normal, whole_line)));
        RC_ASSERT(agree(subexponential(Nu{p}, Alpha{s}), chernoff(normal, below_pole)));
        RC_ASSERT(
            agree(subgamma(Variance{p}, Scale{s}),
                  chernoff([=](auto l) { return p * square(l) / (2 * (1 - s * abs(l))); }, below_pole)));
        RC_ASSERT(agree(
            bennett(Variance{p}, MaxDeviation{s}),
            chernoff([=](auto l) { return p * (expm1(s * abs(l)) - s * abs(l)) / (s * s); }, whole_line)));
        RC_ASSERT(agree(bernoulli(Probability{p}),
                        chernoff([=](auto l) { return log1p(p * expm1(l)) - p * l; }, whole_line)));
        RC_ASSERT(
            agree(rademacher(), chernoff([](auto l) { return log((exp(l) + exp(-l)) / 2); }, whole_line)));
        RC_ASSERT(agree(poisson(Mean{p}), chernoff_of_poisson(p)));
        RC_ASSERT(agree(exponential(Mean{s}), chernoff_of_gamma(1, s)));
        RC_ASSERT(agree(chi_squared(), chernoff_of_gamma(0.5, 2)));
      },
      10);
}

}  // namespace tailbound::testing
