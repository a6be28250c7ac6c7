#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("mills: the bound is at least the normal tail", "[law]") {
  for_all([] {
    const double sigma = *log_uniform(1e-6, 1e6);
    assert_readings_allow(mills(Sigma{sigma}), draw_witness(normal_law(sigma), sigma));
  });
}

TEST_CASE("mills: its ratio to Chebyshev's bound is at least that of the normal tail", "[law]") {
  for_all([] {
    const double u = *uniform(0, 35);
    RC_ASSERT(normal_at_least(u) * square(u) <= gaussian::chebyshev_ratio(StandardScore{u}));
  });
}

TEST_CASE("mills: its ratio to Chebyshev's bound is at most exp(-1/2) / sqrt(2 pi)") {
  const Value peak = exp(-0.5) / sqrt(2 * pi());
  CHECK(near(gaussian::chebyshev_ratio(StandardScore{1}), peak));
  for_all([&] {
    const double u = *log_uniform(1e-3, 30);
    const Value ratio = gaussian::chebyshev_ratio(StandardScore{u});
    RC_ASSERT(at_most_up_to_rounding(ratio, peak));
    if (u < 1) return;  // Chebyshev's bound is capped.
    RC_ASSERT(near(ratio * chebyshev(Variance{1}).tail(Samples{1}, Epsilon{u}, Side::upper),
                   mills(Sigma{1}).tail(Samples{1}, Epsilon{u}, Side::upper), 1e-8));
  });
}

TEST_CASE("mills: for terms that are not normal it is no bound", "[trap]") {
  const Value truth = binomial_at_least(100, Value(1) / 10, 20);
  const Value heuristic = mills(Sigma{0.3}).tail(Samples{100}, Epsilon{0.1}, Side::upper);
  CHECK(near(truth, 0.00198, 0.01));
  CHECK(near(heuristic, 0.00046, 0.01));
  CHECK(truth <= bernoulli(Exact<Probability>{"0.1"}).tail(Samples{100}, Exact<Epsilon>{"0.1"}, Side::upper));
}

}  // namespace tailbound::testing
