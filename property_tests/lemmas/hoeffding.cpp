#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

void assert_unequal_allows(const std::vector<double>& lows, const std::vector<double>& highs,
                           const Witness& fact) {
  RC_ASSERT(fact.probability <=
            hoeffding::unequal_tail(Lows{lows}, Highs{highs}, Epsilon{fact.epsilon}, fact.side));
  if (fact.probability == 0) return;
  RC_ASSERT(Value(fact.epsilon) <=
            hoeffding::unequal_radius(Lows{lows}, Highs{highs}, just_below(fact.probability), fact.side));
}

}  // namespace

TEST_CASE("hoeffding: the second derivative of the log-MGF is the variance of the tilted law", "[law]") {
  for_all([] {
    const Law law = *varying_law();
    const Value lambda = draw_lambda(law);
    const Value step = lambda * 1e-20;
    const Value bend = law.log_mgf(lambda + step) - 2 * law.log_mgf(lambda) + law.log_mgf(lambda - step);
    RC_ASSERT(near(bend / square(step), law.tilted(lambda).variance()));
  });
}

TEST_CASE("hoeffding: a tilted law has variance at most a quarter of the squared width", "[law]") {
  for_all([] {
    const Law law = *varying_law();
    const Sigma half = subgaussian::of_range(Range{law.low().down(), law.high().up()});
    RC_ASSERT(law.tilted(draw_lambda(law)).variance() <= square(half.value()));
  });
}

TEST_CASE("hoeffding: a bounded variable is subgaussian with half its width", "[law]") {
  for_all([] {
    const Law law = *integer(0, 2) == 0 ? Law::coin(0.5, -3, 4) : *any_law();
    assert_subgaussian(law, subgaussian::of_range(Range{law.low().down(), law.high().up()}));
  });
}

TEST_CASE("hoeffding: the bound holds for terms in one range", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    const double low = -largest(terms, [](const Law& term) { return -term.low(); });
    assert_allows(hoeffding(Range{low, largest(terms, &Law::high)}), draw_witness(terms));
  });
}

TEST_CASE("hoeffding: the bound holds far into the tail of a fair coin", "[law]") {
  for_all([] {
    const double width = *log_uniform(1e-3, 1e3);
    assert_allows(hoeffding(Range{0, width}), draw_witness(coin_law(0.5, width), width));
  });
}

TEST_CASE("hoeffding: the bound holds for terms in unequal ranges", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    std::vector<double> lows;
    std::vector<double> highs;
    for (const Law& term : terms) {
      lows.push_back(term.low().down());
      highs.push_back(term.high().up());
    }
    assert_unequal_allows(lows, highs, draw_witness(terms));
  });
}

TEST_CASE("hoeffding: the bound for unequal ranges holds far into the tail of a fair coin", "[law]") {
  for_all(
      [] {
        const Witness fact = draw_long_walk();
        const auto n = static_cast<std::size_t>(fact.n);
        assert_unequal_allows(std::vector(n, -1.0), std::vector(n, 1.0), fact);
      },
      2);
}

TEST_CASE("hoeffding: half the epsilon takes four times the terms and a tenth of delta adds ln 10") {
  for_all([] {
    const double epsilon = *log_uniform(1e-4, 0.5);
    const Delta delta{*log_uniform(1e-12, 0.5)};
    const Side side = *any_side();
    const Inequality bound = hoeffding(Range{0, 1});
    const std::int64_t n = bound.sample_size(Epsilon{epsilon}, delta, side);
    const std::int64_t finer = bound.sample_size(Epsilon{epsilon / 2}, delta, side);
    const std::int64_t surer = bound.sample_size(Epsilon{epsilon}, delta.split(10), side);
    RC_ASSERT(4 * n - 3 <= finer && finer <= 4 * n);
    RC_ASSERT(abs(Value(surer - n) - log(10) / (2 * square(epsilon))) < 1);
  });
}

TEST_CASE("hoeffding: the bound for unequal ranges agrees with the family when they are equal") {
  for_all([] {
    const auto n = static_cast<std::size_t>(*integer(1, 50));
    const std::vector lows(n, *uniform(-2, 0));
    const std::vector highs(n, *uniform(1, 2));
    const Inequality family = hoeffding(Range{lows[0], highs[0]});
    const Epsilon epsilon{*uniform(0, 1)};
    const Delta delta{*log_uniform(1e-9, 1)};
    const Side side = *any_side();
    RC_ASSERT(near(hoeffding::unequal_tail(Lows{lows}, Highs{highs}, epsilon, side),
                   family.tail(Samples{n}, epsilon, side), 1e-8));
    RC_ASSERT(near(hoeffding::unequal_radius(Lows{lows}, Highs{highs}, delta, side),
                   family.radius(Samples{n}, delta, side)));
  });
}

}  // namespace tailbound::testing
