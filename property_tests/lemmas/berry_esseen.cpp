#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

Inequality berry_esseen_of(const Law& term) {
  const Value third = term.centred().expect([](const Value& x) { return power(abs(x), 3); });
  return berry_esseen(Sigma{sqrt(term.variance()).down()}, ThirdMoment{third.up()});
}

}  // namespace

TEST_CASE("berry_esseen: the bound holds for a few terms of any law", "[law]") {
  for_all([] {
    const Law term = *varying_law();
    const std::int64_t n = *integer(1, 5);
    assert_readings_allow(berry_esseen_of(term), draw_witness(mean_of(term, n), n));
  });
}

TEST_CASE("berry_esseen: the bound holds at the jumps of a binomial law", "[law]") {
  for_all([] {
    const Value p = *uniform(0.3, 0.7);
    const auto n = static_cast<std::int64_t>(*log_uniform(1, 1e7));
    const Value heads = std::floor((n * p + sqrt(n) * *log_uniform(1e-3, 2)).up()) + 1;
    assert_readings_allow(berry_esseen_of(Law::coin(p)),
                          {n, (heads / n - p).down(), Side::upper, binomial_at_least(n, p, heads)});
  });
}

TEST_CASE("berry_esseen: the bound holds for normal terms", "[law]") {
  for_all([] {
    const ThirdMoment third{sqrt(8 / pi()).up()};
    assert_readings_allow(berry_esseen(Sigma{1}, third), draw_witness(normal_law(1), 1000));
  });
}

}  // namespace tailbound::testing
