#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("gaussian: the tail is that of the normal law", "[law]") {
  for_all([] {
    const double sigma = *log_uniform(1e-6, 1e6);
    const Witness fact = draw_witness(normal_law(sigma), sigma);
    const Inequality bound = gaussian(Sigma{sigma});
    assert_readings_allow(bound, fact);
    RC_ASSERT(near(bound.log_tail(Samples{fact.n}, Epsilon{fact.epsilon}, fact.side), log(fact.probability)));
  });
}

TEST_CASE("gaussian: its rate is right for moderate deviations of a coin and wrong for large ones", "[law]") {
  for_all(
      [] {
        const NamedLaw coin = coin_law(*uniform(0.05, 0.2));
        const Inequality normal = gaussian(Sigma{sqrt(coin.variance).up()});
        const auto ratio = [&](std::int64_t n, double epsilon) {
          return normal.log_tail(Samples{n}, Epsilon{epsilon}, Side::upper) /
                 log(coin.tail(n, epsilon, Side::upper));
        };
        // With epsilon = n^(-1/4), epsilon falls to 0 and n epsilon^2 grows.
        RC_ASSERT(abs(ratio(100'000'000, 1e-2) - 1) < 0.1);
        RC_ASSERT(abs(ratio(1'000'000'000'000, 1e-3) - 1) < 0.01);
        RC_ASSERT(ratio(1'000'000'000'000, 0.1) > 1.1);
      },
      10);
}

}  // namespace tailbound::testing
