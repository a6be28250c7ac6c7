#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("subgamma: the bound holds for gamma terms", "[law]") {
  for_all([] {
    const double scale = *log_uniform(1e-3, 1e3);
    const NamedLaw law = gamma_law(Value(*integer(1, 8)) / 2, scale);
    assert_allows(subgamma(Variance{law.variance.up()}, Scale{scale}), draw_witness(law, scale));
  });
}

TEST_CASE("subgamma: a bounded term qualifies with a third of its greatest deviation", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    const Witness fact = draw_witness(terms);
    const Scale third{largest(terms, [&](const Law& term) { return term.reach(fact.side) / 3; })};
    assert_allows(subgamma(Variance{largest(terms, &Law::variance)}, third), fact);
  });
}

TEST_CASE("subgamma: the bound holds for a Poisson number of exponential jumps", "[law]") {
  for_all([] {
    // With m jumps of mean 1 on average, the log-MGF is m l^2 / (1 - l): equality, at variance 2m and
    // scale 1.
    const double m = *log_uniform(0.1, 10);
    const auto n = static_cast<std::int64_t>(*log_uniform(1, 1e6));
    const double epsilon = m * *log_uniform(0.01, 1000);
    const Value total = n * (Value(m) + epsilon);
    // One number of jumps, the likeliest to give that total, carries the tail's exponent.
    const Value jumps = std::ceil(sqrt(total * n * m).down());
    assert_allows(
        subgamma(Variance{2 * m}, Scale{1}),
        {n, epsilon, Side::upper, poisson_mass(Value(m) * n, jumps) * gamma_at_least(jumps, total)});
  });
}

}  // namespace tailbound::testing
