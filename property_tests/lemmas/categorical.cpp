#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

void assert_categorical_allows(std::int64_t m, std::int64_t n, double distance, const Value& probability) {
  RC_ASSERT(probability <= categorical::tail(Categories{m}, Samples{n}, Epsilon{distance}));
  if (probability == 0 || distance == 0) return;
  const Delta delta = just_below(probability);
  RC_ASSERT(Value(distance) <= categorical::radius(Categories{m}, Samples{n}, delta));
  RC_ASSERT(n < categorical::sample_size(Categories{m}, Epsilon{distance}, delta));
}

}  // namespace

TEST_CASE("categorical: the bound holds for every histogram of a few draws", "[law]") {
  for_all(
      [] {
        // Category j is the number 16^j, so that the digits of a sum of draws are its histogram.
        const std::int64_t m = *integer(1, 3);
        const std::int64_t n = *integer(1, 12);
        std::vector<Law::Atom> categories;
        for (std::int64_t j = 0; j < m; ++j) categories.push_back({power(16, j), *integer(1, 20)});
        const Law draw(categories);
        const Law distance =
            sum_of(std::vector(static_cast<std::size_t>(n), draw)).map([&](const Value& sum) {
              auto digits = static_cast<std::int64_t>(sum.down());
              Value total = 0;
              for (const auto& [category, p] : draw.atoms())
                total += abs(Value(std::exchange(digits, digits / 16) % 16) / n - p);
              return total;
            });
        for (const auto& [value, mass] : distance.atoms()) {
          assert_categorical_allows(m, n, value.down(), distance.at_least(value));
        }
      },
      20);
}

TEST_CASE("categorical: the bound holds far into the tail of two equal categories", "[law]") {
  for_all([] {
    // The distance is that of the mean of signs from 0.
    const Witness fact = draw_witness(coin_law(0.5, 2));
    assert_categorical_allows(2, fact.n, fact.epsilon, fact.probability);
  });
  for_all(
      [] {
        const Witness fact = draw_long_walk();
        assert_categorical_allows(2, fact.n, fact.epsilon, fact.probability);
      },
      5);
}

TEST_CASE("categorical: it is Hoeffding's bound at half the distance with one event for each set") {
  for_all([] {
    const Categories m{*integer(1, 60)};
    const Events sets{std::int64_t{1} << m.value()};
    const Samples n{*integer(1, 1000)};
    const Epsilon epsilon{*uniform(0.01, 1)};
    const Delta delta{*log_uniform(1e-9, 1)};
    // A range of width 2 doubles each deviation.
    const Inequality one_set = hoeffding(Range{0, 2});
    RC_ASSERT(near(categorical::tail(m, n, epsilon), one_set.tail(n, epsilon, Side::upper, sets), 1e-7));
    RC_ASSERT(
        near(categorical::radius(m, n, delta), one_set.radius(n, delta.split(sets.value()), Side::upper)));
    RC_ASSERT(categorical::sample_size(m, epsilon, delta) ==
              one_set.sample_size(epsilon, delta.split(sets.value()), Side::upper));
  });
}

}  // namespace tailbound::testing
