// Subgaussian constants as values that compose.
#include <cmath>
#include <sstream>
#include <tailbound/rational.hpp>
#include <tailbound/tailbound.hpp>
#include <vector>

#include "support/testing.hpp"

namespace tailbound::testing {

static_assert(!std::is_invocable_v<decltype(subgaussian::scale), Variance, Factor>);
static_assert(!std::is_invocable_v<decltype(subgaussian::independent_sum), double>);

TEST_CASE("constants feed each other, and stay on the safe side") {
  for_all([] {
    const double width = *log_uniform(1e-6, 1e6);
    const double noise = *log_uniform(1e-6, 1e6);
    const double factor = *uniform(-3, 3);
    const Sigma bounded = subgaussian::of_range(Range{0, width});
    const Sigma twice = subgaussian::dependent_sum({bounded, bounded});
    const std::vector<Sigma> terms{twice, subgaussian::of_tails(Scale{noise})};
    const Sigma sigma = subgaussian::scale(subgaussian::independent_sum(terms), Factor{factor});

    const auto squared = [](double x) { return Rational(Rational(x) * Rational(x)); };
    const Rational exact = squared(factor) * (squared(width) + 5 * squared(noise));
    const bool sound = squared(sigma.value()) >= exact;
    const bool tight = squared(sigma.value()) <= exact * Rational(1 + 1e-12);
    RC_ASSERT(sound);
    RC_ASSERT(tight);
  });
}

TEST_CASE("the constant of a range gives Hoeffding's inequality") {
  const Inequality composed = subgaussian(subgaussian::of_range(Range{0, 1}));
  CHECK(composed.sample_size(Epsilon{0.05}, Delta{0.05}, Side::both) == 738);
}

TEST_CASE("a constant term keeps the constant 0 through every step") {
  const Sigma none = subgaussian::of_bernoulli(Probability{1});
  const Sigma sum = subgaussian::independent_sum(
      {subgaussian::dependent_sum({none, subgaussian::of_range(Range{2, 2})}),
       subgaussian::scale(Sigma{1}, Factor{0}), subgaussian::of_tails(Scale{0})});
  CHECK(subgaussian(sum).tail(Samples{1}, Epsilon{5e-324}, Side::both).value() == 0);
}

TEST_CASE("a constant is printed rounded up, and can be had to any digits") {
  std::ostringstream text;
  text.precision(3);
  text << subgaussian::independent_sum({Sigma{1}, Sigma{1}});
  CHECK(text.str() == "1.42");
  CHECK(subgaussian::of_bernoulli(Probability{0.5}, Digits{40}).text() == "0.5");
}

}  // namespace tailbound::testing
