#include <arb_hypgeom.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "engine/trees.hpp"
#include "stress/arb_oracle.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using core::PreciseCondition;

/// (1 + x) ln(1 + x) - x, for x >= -1.
Ball h(const Ball& x) {
  if (arb_equal_si(x, -1) != 0) return 1;
  const Ball tiny(core::Precise::power_of_two(-core::WorkingPrecision::bits() / 2));
  if (certainly(below(-tiny, x) && below(x, tiny))) return x * x / 2 * Ball::of(arb_union, 1 - x, 1 + x);
  return (1 + x) * Ball::of(arb_log1p, x) - x;
}

Ball log_of_normal_tail(const Ball& u) {
  return Ball::of(arb_log, Ball::of(arb_hypgeom_erfc, u / Ball::of(arb_sqrt_ui, 2UL)) / 2);
}

struct Interpreter {
  const Row& row;
  const std::vector<Ball>& variables;
  std::size_t position = 0;
  Ball argument{};

  [[nodiscard]] Ball number(const Expression& node) const {  // NOLINT(misc-no-recursion)
    const auto at = [&](std::size_t i) { return number(node.operands()[i]); };
    const auto word = static_cast<std::size_t>(node.index());
    switch (node.operation()) {
      using enum Operation;
      // clang-format off
      case integer: return node.index();
      case constant: return Ball(std::bit_cast<double>(node.index()));
      case variable: return variables[word];
      case element: return Ball(row[word].list->values[position]);
      case unknown: return argument;
      case infinity: return Ball(HUGE_VAL);
      case ln2: return Ball::of(arb_const_log2);
      case pi: return Ball::of(arb_const_pi);
      case add: return at(0) + at(1);
      case subtract: return at(0) - at(1);
      case multiply: return at(0) * at(1);
      case divide: return at(0) / at(1);
      case negate: return -at(0);
      case abs: { const Ball x = at(0); return greater(x, -x); }
      case positive_part: return greater(at(0), 0);
      case min: return lesser(at(0), at(1));
      case max: return greater(at(0), at(1));
      case square: return Ball::of(arb_sqr, at(0));
      case sqrt: return Ball::of(arb_sqrtpos, at(0));
      case exp: return Ball::of(arb_exp, at(0));
      case log: return Ball::of(arb_log, at(0));
      case log1p: return Ball::of(arb_log1p, at(0));
      case expm1: return Ball::of(arb_expm1, at(0));
      case log_normal_tail: return log_of_normal_tail(greater(at(0), 0));
      case bennett_h: return h(greater(at(0), 0));
      case bennett_h_below: return h(-lesser(greater(at(0), 0), 1));
      case sum: return fold(node, &Interpreter::number, std::plus<Ball>());
      case largest: return fold(node, &Interpreter::number, greater);
      // clang-format on
      case select: {
        const PreciseCondition holds = condition(node.operands()[0]);
        return certainly(holds) ? at(1) : possibly(holds) ? Ball::of(arb_union, at(1), at(2)) : at(2);
      }
      case root:
        return verified_root(
            [&](const Ball& x) {
              return Interpreter{row, variables, position, x}.number(node.operands()[0]);
            },
            at(1), at(2));
      default:
        throw std::logic_error("a formula has a number that is not interpreted on Arb");
    }
  }

  [[nodiscard]] PreciseCondition condition(const Expression& node) const {  // NOLINT(misc-no-recursion)
    const std::vector<Expression>& operands = node.operands();
    switch (node.operation()) {
      using enum Operation;
      // clang-format off
      case less: return below(number(operands[0]), number(operands[1]));
      case less_equal: return at_most(number(operands[0]), number(operands[1]));
      case both: return condition(operands[0]) && condition(operands[1]);
      case either: return condition(operands[0]) || condition(operands[1]);
      case opposite: return !condition(operands[0]);
      case all: return fold(node, &Interpreter::condition, [](auto a, auto b) { return a && b; });
      default: throw std::logic_error("a formula has a condition that is not interpreted on Arb");
        // clang-format on
    }
  }

  template <class Value, class Join>
  Value fold(const Expression& node, Value (Interpreter::*read)(const Expression&) const,
             const Join& join) const {
    const auto term = [&](std::size_t i) {
      return (Interpreter{row, variables, i, argument}.*read)(node.operands()[0]);
    };
    Value total = term(0);
    for (std::size_t i = 1; i < row[node.index()].list->size; ++i) total = join(total, term(i));
    return total;
  }
};

}  // namespace

Balls tree_on_arb(const Entry& entry, const Row& row) {
  if (entry.implementation->trees == nullptr) return {};
  std::vector<Ball> variables(row.size());
  // The plain integers that choose this row's branch. Any number of events above 1 takes the same one.
  core::TreeSource chosen;
  for (std::size_t i = 0; i < entry.parameters.size(); ++i) {
    const std::size_t word = core::word_offset(entry.parameters, i);
    const Kind kind = entry.parameters[i].kind;
    if (kind == Kind::real || kind == Kind::delta) variables[word] = Ball(row[word].real);
    if (kind == Kind::count) variables[word] = row[word].count;
    if (kind == Kind::choice) chosen.integers[word] = row[word].count;
    if (kind == Kind::delta) chosen.integers[word + 1] = row[word + 1].count;
  }
  if (const std::size_t word = core::events_word(entry.parameters); word < row.size()) {
    variables[word] = row[word].count;
    chosen.integers[word] = std::min<std::int64_t>(row[word].count, 2);
  }
  const std::vector<core::Branch> branches = core::branches_of(entry.parameters);
  const auto branch =
      std::ranges::find(branches, chosen.integers, [](const auto& b) { return b.source.integers; });
  const std::vector<core::NamedTree> trees = entry.implementation->trees(entry.implementation->variant);
  Balls values;
  for (const catalogue::Output& output : entry.outputs) {
    const std::string name =
        (entry.outputs.size() > 1 ? "_" + std::string(output.name) : "") + branch->suffix;
    const auto found = std::ranges::find(trees, name, &core::NamedTree::name);
    if (found == trees.end()) throw std::logic_error(entry.name + " has no tree " + name);
    values.push_back(Interpreter{row, variables}.number(found->tree));
  }
  return values;
}

}  // namespace tailbound::testing
