// Runs the operations on real doubles, for Coq to compare with its model bit for bit. That tests what the
// proofs take on trust: the printer, and the meaning given to the primitives of number/lanes.hpp and
// scalar.hpp.
#include "numbers.hpp"
// That header has to precede those of lib/src.
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "engine/fast_source.hpp"
#include "number/lanes.hpp"
#include "number/scalar.hpp"

namespace tailbound::symbolic {
namespace {

// The types on which a single call runs.
using core::TAILBOUND_TARGET::Scalar;
using core::TAILBOUND_TARGET::Single;

template <class F>
Fast lifted(const core::Fast<F>& x) {
  return {x.lo.first(), x.hi.first(), x.nonnegative, x.point};
}

Centred lifted(const core::Centred<Scalar>& x) {
  Centred result = lifted(x.ends);
  result.centre = x.centre.first();
  result.roundings = x.roundings;
  result.reach = x.reach;
  return result;
}

template <class R>
std::string table(const std::string& prefix, const std::vector<R>& operands) {
  std::string names;
  std::string rows;
  const auto operand = [&](std::size_t i) { return " " + prefix + std::to_string(i); };
  const auto observe = [&](const std::string& call, const R& result) {
    rows += "  (" + prefix + call + ", " + text_of(quote(lifted(result))) + ") ::\n";
  };
  for (std::size_t i = 0; i < operands.size(); ++i) {
    names += definition(operand(i).substr(1), quote(lifted(operands[i])));
    each_unary(
        [&](const std::string& name, const auto& code) { observe(name + operand(i), code(operands[i])); });
    for (const std::size_t j : {i, (i + 3) % operands.size()}) {
      each_binary([&](const std::string& name, const auto& code) {
        observe(name + operand(i) + operand(j), code(operands[i], operands[j]));
      });
    }
  }
  // These take a plain integer, so Coq restates them. The values lie around each of their branches.
  constexpr int most = std::numeric_limits<int>::max();
  for (const int value : {-most - 1, -17, -16, -1, 0, 1, 16, 17, most})
    observe("int (" + std::to_string(value) + ")", value);
  for (const std::int64_t count : {std::int64_t{1}, std::int64_t{1000}, core::FastSource<R>::max_events}) {
    const core::Word word{.count = count};
    observe("events " + std::to_string(count), core::FastSource<R>{&word}.events(0));
  }
  return names + "\nDefinition " + prefix + "observations :=\n" + rows + "  nil.\n";
}

}  // namespace

std::string observations() {
  using Ends = core::Fast<Single>;
  using Centre = core::Centred<Scalar>;
  constexpr double root_half = 0x1.6a09e667f3bcdp-1;
  const std::vector<Ends> ends{Ends::magnitude(0.0),
                               Ends::exactly(-0.0),
                               Ends::magnitude(core::smallest_double),
                               Ends::magnitude(0.1),
                               Ends::exactly(-740.5),
                               {predecessor(Single(root_half)), root_half, true},
                               {0.4142, 0.4143, true},
                               {1 - 0x1p-53, 1.0, true},
                               {-0.3, 2.5, false},
                               {709.7, 709.8, true},
                               {core::smallest_normal, 1e300, true},
                               {-core::largest_double, -1e-310, false},
                               {core::largest_double, core::infinite, true},
                               Ends::unknown(),
                               Ends::infinity()};
  using ScalarEnds = core::Fast<Scalar>;
  // None is exact and at most 0, as the model leaves the logarithm of such a centre unspecified.
  const std::vector<Centre> centres{Centre::exactly(ScalarEnds::magnitude(0.1), 80),
                                    Centre::exactly(ScalarEnds::exactly(2.5), 80),
                                    Centre::around(1e-20, 7, 160, true),
                                    Centre::around(-0.75, 2, 53, false),
                                    Centre::around(1e200, 3, 700, true),
                                    Centre::exactly(ScalarEnds::magnitude(root_half), 80),
                                    ScalarEnds{-0.3, 2.5, false},
                                    ScalarEnds::exactly(-740.5),
                                    ScalarEnds{709.7, 709.8, true},
                                    Centre::around(0.0, 1, 53, true)};
  return table("fast_", ends) + table("centred_", centres);
}

}  // namespace tailbound::symbolic
