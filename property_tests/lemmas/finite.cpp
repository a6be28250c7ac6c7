#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

struct Listed {
  std::vector<double> values;
  std::vector<double> weights;
  Law law;
};

/// Values may repeat, and some have no weight.
Listed draw_listed_law() {
  const double offset = *rc::gen::element(0.0, 1e6);
  std::vector values{offset + 20, offset};
  std::vector weights{0.0, 1.0};
  for (std::int64_t left = *integer(0, 3); left > 0; --left) {
    values.push_back(offset + static_cast<double>(*integer(-4, 4)));
    weights.push_back(*log_uniform(1e-3, 1e3));
  }
  std::vector<Law::Atom> atoms;
  for (std::size_t i = 0; i < values.size(); ++i) atoms.push_back({values[i], weights[i]});
  return {values, weights, Law(atoms)};
}

}  // namespace

TEST_CASE("finite: the bound holds for the law that it is given", "[law]") {
  for_all([] {
    const auto [values, weights, law] = draw_listed_law();
    const std::int64_t n = *integer(1, 5);
    assert_allows(finite(Atoms{values}, Weights{weights}), draw_witness(mean_of(law, n), n));
  });
}

TEST_CASE("finite: its rate is the Legendre transform of that law's log-MGF", "[law]") {
  for_all(
      [] {
        const auto [values, weights, law] = draw_listed_law();
        RC_PRE(law.low() < law.high());
        const Side side = *one_side();
        const double epsilon = law.reach(side).down() * *log_uniform(0.01, 0.99);
        const Curve log_mgf = [centred = law.centred()](const Value& lambda) {
          return log(centred.mgf(lambda));
        };
        RC_ASSERT(near(finite(Atoms{values}, Weights{weights}).rate(Epsilon{epsilon}, side),
                       legendre_transform(log_mgf, epsilon, side, HUGE_VAL)));
      },
      30);
}

TEST_CASE("finite: the bound holds far into the tail of a coin and the exact tails fall at its rate",
          "[law]") {
  for_all(
      [] {
        const auto heads = static_cast<double>(*integer(1, 99));
        const Inequality bound = finite(Atoms{std::array{0.0, 1.0}}, Weights{std::array{100 - heads, heads}});
        const Value p = Value(heads) / 100;
        assert_allows(bound, draw_witness(coin_law(p)));
        assert_cramer(bound, coin_law(p), min(p, 1 - p));
      },
      30);
}

}  // namespace tailbound::testing
