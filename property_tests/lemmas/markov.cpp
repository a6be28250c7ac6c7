#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

void assert_markov_allows(const Law& law, double threshold) {
  const Mean mean{law.mean().up()};
  const Value probability = law.at_least(threshold);
  RC_ASSERT(probability <= markov::tail(mean, Threshold{threshold}));
  if (probability > 0) RC_ASSERT(Value(threshold) <= markov::threshold(mean, just_below(probability)));
}

}  // namespace

TEST_CASE("markov: a non-negative X reaches t with probability at most E X / t", "[law]") {
  for_all([] {
    const Law law = *law_within(0, 8);
    assert_markov_allows(law, static_cast<double>(*integer(-1, 9)));
  });
}

TEST_CASE("markov: a law on 0 and t attains the bound", "[law]") {
  for_all([] {
    const double t = *log_uniform(1e-6, 1e6);
    const Law law = Law::coin(*log_uniform(1e-9, 1), 0, t);
    assert_markov_allows(law, t);
    RC_ASSERT(near(markov::tail(Mean{law.mean().up()}, Threshold{t}), law.at_least(t)));
  });
}

TEST_CASE("markov: a central moment of any order bounds both tails", "[law]") {
  for_all([] {
    const Law law = *any_law();
    const double order = *rc::gen::element(0.5, 1.0, 2.0, 2.5, 3.0, 8.0);
    const Value central = law.centred().expect([=](const Value& x) { return exp(order * log(abs(x))); });
    const double epsilon = *deviation_of(law) * *rc::gen::element(1, 1, 1, 0);
    RC_ASSERT(law.tail(epsilon, Side::both) <=
              moment::tail(Order{order}, Moment{central.up()}, Epsilon{epsilon}));
  });
}

TEST_CASE("markov: a law on three points attains the moment bound", "[law]") {
  for_all([] {
    const double epsilon = *log_uniform(1e-3, 1e3);
    const Value p = *log_uniform(1e-9, 1);
    const Law law({{-epsilon, p / 2}, {0, 1 - p}, {epsilon, p / 2}});
    const std::int64_t order = *integer(1, 10);
    const Moment central{law.expect([=](const Value& x) { return power(abs(x), order); }).up()};
    RC_ASSERT(near(moment::tail(Order{static_cast<double>(order)}, central, Epsilon{epsilon}),
                   law.tail(epsilon, Side::both)));
  });
}

}  // namespace tailbound::testing
