// Catalogue entries that solve an optimisation problem. Their outputs `low` and `high` enclose the optimum,
// to a tolerance of their own. evaluate() gives those two, and solve() also the feasible point that proves
// `high`.
#pragma once

#include <span>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <vector>

namespace tailbound::catalogue {

struct Solver {
  /// The name of the feasible point.
  std::string_view witness;
  /// `low` and `high` differ by at most 10^-digits of the optimum.
  int digits;
};

/// Null for an entry that is a formula.
const Solver* solver_of(const Entry& entry);

template <class Value>
struct Solution {
  Value low;
  Value high;
  /// Rounded up.
  std::vector<Value> witness;
};

/// The witness is empty if an element lies outside the range of normal doubles.
Solution<double> solve(const Entry& entry, std::span<const Argument> arguments);
/// The witness has at least three more digits, so that rounding it keeps its cost within `high`.
Solution<Decimal> solve(const Entry& entry, std::span<const Argument> arguments, Digits digits);

}  // namespace tailbound::catalogue
