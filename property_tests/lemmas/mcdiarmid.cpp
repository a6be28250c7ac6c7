#include <bit>

#include "laws/witness.hpp"

namespace tailbound::testing {

TEST_CASE("mcdiarmid: the bound holds for any function of independent coins", "[law]") {
  for_all([] {
    // Input i is bit i of an outcome. The function is a random table, plus a multiple of the number of heads.
    const auto n = static_cast<std::size_t>(*integer(1, 4));
    const auto biases = *rc::gen::container<std::vector<double>>(n, any_bias());
    const std::int64_t slope = *integer(0, 20);
    std::vector<Law::Atom> table;
    for (std::size_t outcome = 0; outcome < (std::size_t{1} << n); ++outcome) {
      Value mass = 1;
      for (std::size_t i = 0; i < n; ++i)
        mass = mass * ((outcome >> i) % 2 == 1 ? biases[i] : 1 - Value(biases[i]));
      table.push_back({*integer(-3, 3) + slope * std::popcount(outcome), mass});
    }
    std::vector<double> widths(n);
    for (std::size_t outcome = 0; outcome < table.size(); ++outcome) {
      for (std::size_t i = 0; i < n; ++i) {
        const Value change = table[outcome].value - table[outcome ^ (std::size_t{1} << i)].value;
        widths[i] = std::max(widths[i], change.up());
      }
    }
    const Witness fact = draw_witness(Law(table), 1);
    RC_ASSERT(fact.probability <= mcdiarmid::tail(Widths{widths}, Epsilon{fact.epsilon}, fact.side));
  });
}

TEST_CASE("mcdiarmid: the bound holds for one coin that all but surely shows 1", "[law]") {
  for_all([] {
    const Witness fact = draw_witness({draw_lopsided_coin()});
    RC_ASSERT(fact.probability <= mcdiarmid::tail(Widths{std::array{1.0}}, Epsilon{fact.epsilon}, fact.side));
  });
}

TEST_CASE("mcdiarmid: the bound holds far into the tail of a mean of signs", "[law]") {
  for_all(
      [] {
        const Witness fact = draw_long_walk();
        const std::vector widths(static_cast<std::size_t>(fact.n), (Value(2) / fact.n).up());
        RC_ASSERT(fact.probability <= mcdiarmid::tail(Widths{widths}, Epsilon{fact.epsilon}, fact.side));
      },
      2);
}

}  // namespace tailbound::testing
