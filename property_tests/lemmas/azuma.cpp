#include "laws/process.hpp"
#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("azuma: the bound holds for steps whose laws depend on the past", "[law]") {
  for_all([] {
    const auto widths = *rc::gen::container<std::vector<double>>(static_cast<std::size_t>(*integer(1, 3)),
                                                                 rc::gen::element(0.0, 0.5, 1.0, 2.0));
    const Process process = unfold(std::ssize(widths), [&](const Path& past) {
      const Law step = *integer(0, 1) == 0 ? draw_lopsided_coin() : *law_within(0, 1);
      return step.times(widths[past.history.size()]).centred();
    });
    const Witness fact = draw_witness(law_of(process, [](const Path& path) { return path.now().sum; }), 1);
    RC_ASSERT(fact.probability <= azuma::tail(Widths{widths}, Epsilon{fact.epsilon}, fact.side));
  });
}

TEST_CASE("azuma: the bound holds far into the tail of a walk", "[law]") {
  for_all(
      [] {
        const Witness fact = draw_long_walk();
        const std::vector widths(static_cast<std::size_t>(fact.n), 2.0);
        const Epsilon sum{(Value(fact.epsilon) * fact.n).down()};
        RC_ASSERT(fact.probability <= azuma::tail(Widths{widths}, sum, fact.side));
      },
      2);
}

TEST_CASE("azuma: steps of size at most c have the width 2c", "[trap]") {
  const Value truth = sum_of(std::vector(4, Law::coin(0.5, -1, 1))).at_least(4);
  const auto bound = [](double width) {
    const std::vector widths(4, width);
    return azuma::tail(Widths{widths}, Epsilon{4}, Side::upper);
  };
  CHECK(truth <= bound(2));
  CHECK(truth > bound(1));
}

}  // namespace tailbound::testing
