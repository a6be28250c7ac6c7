#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("p_values: the bound holds for uniform p-values", "[law]") {
  for_all([] {
    // ln(1 / X) is then exponential.
    const auto n = static_cast<std::int64_t>(*log_uniform(1, 1e4));
    const double t = (n + sqrt(n) * *uniform(-1, 40)).up();
    RC_ASSERT(gamma_at_least(n, max(t, 1e-9)) <= p_values::tail(Samples{n}, Threshold{t}));
  });
}

TEST_CASE("p_values: the bound holds for discrete p-values", "[law]") {
  for_all([] {
    // The p-value of a statistic is its own upper tail.
    std::vector<Law> terms = *any_terms();
    for (Law& term : terms) term = term.map([&](const Value& x) { return (-log(term.at_least(x))).down(); });
    const Law sum = sum_of(terms);
    const double t = (sum.high() * *rc::gen::element(1.0, 0.75, 0.5, 0.0)).down();
    RC_ASSERT(sum.at_least(t) <= p_values::tail(Samples{terms.size()}, Threshold{t}));
  });
}

TEST_CASE("p_values: below t = n the expression is no bound and the result is 1", "[law][trap]") {
  for_all([] {
    const std::int64_t n = *integer(1, 50);
    const double t = static_cast<double>(n) * *uniform(0.001, 0.2);
    RC_ASSERT(power(Value(t) / n, n) * exp(n - Value(t)) < gamma_at_least(n, t));
    RC_ASSERT(p_values::tail(Samples{n}, Threshold{t}).value() == 1);
  });
}

TEST_CASE("p_values: the bound holds far into the tail of many uniform p-values", "[law]") {
  for_all(
      [] {
        const std::int64_t n = 1'000'000;
        const double t = 1e6 + 1000 * *uniform(37, 38);
        RC_ASSERT(gamma_at_least(n, t) <= p_values::tail(Samples{n}, Threshold{t}));
      },
      10);
}

TEST_CASE("p_values: it is the bound on a sum of exponential terms") {
  for_all([] {
    const std::int64_t n = *integer(1, 100);
    const double excess = std::ldexp(1, static_cast<int>(*integer(-10, 8)));
    RC_ASSERT(near(p_values::tail(Samples{n}, Threshold{static_cast<double>(n) + excess}),
                   exponential(Mean{1}).sum_tail(Samples{n}, Epsilon{excess}, Side::upper), 1e-8));
  });
}

}  // namespace tailbound::testing
