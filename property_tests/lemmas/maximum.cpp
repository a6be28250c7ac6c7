#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

void assert_maximum_allows(const Law& most, Sigma sigma, std::int64_t count) {
  const Count m{count};
  RC_ASSERT(most.mean() <= maximum::expected(sigma, m));
  for (const auto& [value, mass] : most.atoms()) {
    RC_ASSERT(most.at_least(value) <= maximum::tail(sigma, m, Epsilon{value.down()}));
    RC_ASSERT(value <= maximum::radius(sigma, m, just_below(most.at_least(value))));
  }
}

}  // namespace

TEST_CASE("maximum: the bounds hold for independent variables", "[law]") {
  for_all([] {
    const Law law = (*any_law()).centred();
    const std::int64_t m = *integer(1, 30);
    std::vector<Law::Atom> most;
    for (const auto& [value, mass] : law.atoms()) {
      const Value below = 1 - law.at_least(value);
      most.push_back({value, power(below + mass, m) - power(below, m)});
    }
    assert_maximum_allows(Law(most), Sigma{((law.high() - law.low()) / 2).up()}, m);
  });
}

TEST_CASE("maximum: the bounds hold for rare events that exclude each other", "[law]") {
  for_all([] {
    const auto m = static_cast<std::int64_t>(*log_uniform(2, 1e12));
    const double p = (Value(std::min(1.0, *log_uniform(1e-6, 1e3))) / m).down();
    // The least constant of a coin, from its MGF at the lambda that needs the most.
    const Value lambda = 2 * log((1 - Value(p)) / p) + 1e-30;
    const Sigma sigma{(sqrt(2 * Law::coin(p).log_mgf(lambda)) / lambda).up()};
    assert_maximum_allows(Law::coin(Value(p) * m, -p, 1 - Value(p)), sigma, m);
  });
}

}  // namespace tailbound::testing
