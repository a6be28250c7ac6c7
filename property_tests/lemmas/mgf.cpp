// The facts about moment generating functions on which Chernoff's method rests.
#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("mgf: it and its logarithm are convex") {
  for_all([] {
    const Law law = *varying_law();
    const Value a = draw_lambda(law);
    const Value b = a + draw_lambda(law);
    const Value share = *uniform(0.01, 0.99);
    const Value between = law.mgf(share * a + (1 - share) * b);
    RC_ASSERT(between <= share * law.mgf(a) + (1 - share) * law.mgf(b));
    RC_ASSERT(log(between) <= share * log(law.mgf(a)) + (1 - share) * log(law.mgf(b)));
  });
}

TEST_CASE("mgf: it is finite on an interval around 0") {
  for_all([] {
    const NamedLaw law = gamma_law(Value(*integer(1, 8)) / 2, *log_uniform(1e-3, 1e3));
    const double inside = *uniform(-10, 0.999);
    const double outside = *uniform(1.001, 10);
    RC_ASSERT(law.log_mgf(law.lambda_limit * inside) < HUGE_VAL);
    // Markov's inequality turns the tail into a lower bound on the MGF, and that grows without limit.
    const Value far = sqrt(law.variance) * 1e6;
    RC_ASSERT(far * law.lambda_limit * outside + log(law.tail(1, far, Side::upper)) > 500);
  });
}

TEST_CASE("mgf: it is at least exp(lambda E X)") {
  for_all([] {
    const Law law = *any_law();
    const Value lambda = draw_lambda(law);
    RC_ASSERT(law.mgf(lambda) >= exp(lambda * law.mean()));
  });
}

TEST_CASE("mgf: its derivatives at 0 are the moments") {
  for_all([] {
    const Law law = *varying_law();
    const Value size = max(-law.low(), law.high());
    const Value step = 1e-15 / size;
    Curve derivative = [&](const Value& lambda) { return law.mgf(lambda); };
    for (int k = 1; k <= 4; ++k) {
      derivative = [&, f = derivative](const Value& lambda) {
        return (f(lambda + step) - f(lambda - step)) / (2 * step);
      };
      const Value moment = law.expect([=](const Value& x) { return power(x, k); });
      RC_ASSERT(abs(derivative(0) - moment) <= 1e-25 * power(size, k));
    }
  });
}

}  // namespace tailbound::testing
