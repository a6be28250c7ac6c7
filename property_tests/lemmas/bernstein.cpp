#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

void assert_textbook_allows(const Value& total_variance, const Value& reach, const Witness& fact) {
  if (fact.side == Side::both || fact.probability == 0) return;
  RC_ASSERT(Value(fact.epsilon) * fact.n <= bernstein::textbook_radius(Variance{total_variance.up()},
                                                                       MaxDeviation{reach.up()},
                                                                       just_below(fact.probability)));
}

}  // namespace

TEST_CASE("bernstein: both forms hold for terms that are bounded on the side asked for", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    const Witness fact = draw_witness(terms);
    assert_allows(fitted_to<bernstein>(terms, fact.side), fact);
    const double reach = largest(terms, [&](const Law& term) { return term.reach(fact.side); });
    assert_textbook_allows(sum_of(terms).variance(), reach, fact);
  });
}

TEST_CASE("bernstein: both forms hold far into the tail of rare jumps", "[law]") {
  for_all([] {
    const double p = *log_uniform(1e-6, 0.5);
    const Law term = Law::coin(p);
    const Witness fact = draw_witness(coin_law(p));
    assert_allows(fitted_to<bernstein>({term}, fact.side), fact);
    assert_textbook_allows(fact.n * term.variance(), term.reach(fact.side), fact);
  });
}

TEST_CASE("bernstein: the bound holds where its term in the deviation is all that it needs", "[law]") {
  for_all(
      [] {
        // It agrees with the Poisson rate to third order, at a deviation of a few hundredths of the mean.
        const double p = 1e-5;
        const std::int64_t n = 1'000'000'000'000'000;
        const double epsilon = p * *uniform(0.02, 0.05);
        assert_allows(fitted_to<bernstein>({Law::coin(p)}, Side::upper),
                      {n, epsilon, Side::upper, coin_law(p).tail(n, epsilon, Side::upper)});
      },
      10);
}

TEST_CASE("bernstein: its radius is at most the textbook's") {
  for_all([] {
    const double v = *log_uniform(1e-6, 1e3);
    const MaxDeviation b{*log_uniform(1e-3, 1e3)};
    const std::int64_t n = *integer(1, 1'000'000);
    const Delta delta{*log_uniform(1e-30, 1)};
    RC_ASSERT(at_most_up_to_rounding(bernstein(Variance{v}, b).sum_radius(Samples{n}, delta, Side::upper),
                                     bernstein::textbook_radius(Variance{(n * Value(v)).up()}, b, delta)));
  });
}

}  // namespace tailbound::testing
