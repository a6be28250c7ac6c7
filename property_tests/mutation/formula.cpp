#include "mutation/formula.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numbers>
#include <stdexcept>

namespace tailbound::testing {
namespace {

using Node = Formula::Node;
using Real = long double;
using enum Operation;

class Namer {
 public:
  Namer(const std::vector<std::string>& variables, std::set<std::string>& names)
      : variables_(variables), names_(names) {}

  Node copy(const Expression& tree, bool in_condition) {
    const Operation operation = tree.operation();
    Node node{operation, tree.index(), {}, nullptr};
    path_.push_back(&tree);
    const bool is_constant =
        operation == ln2 || operation == pi || (operation == integer && tree.index() != 0);
    if (is_constant && !in_condition) {
      node.name = &*names_.insert(text(*path_[path_.size() < 3 ? 0 : path_.size() - 3], true)).first;
    }
    for (const Expression& operand : tree.operands()) {
      node.operands.push_back(copy(operand, in_condition || operation == less || operation == less_equal));
    }
    path_.pop_back();
    return node;
  }

 private:
  /// Writes out the path to the constant, and of all else only the leaves beside it.
  std::string text(const Expression& tree, bool is_top) const {
    static const std::map<Operation, std::string> infix{
        {add, " + "}, {subtract, " - "}, {multiply, " * "}, {divide, " / "}};
    static const std::map<Operation, std::string> words{{ln2, "ln2"},
                                                        {pi, "pi"},
                                                        {negate, "-"},
                                                        {min, "min"},
                                                        {max, "max"},
                                                        {square, "square"},
                                                        {sqrt, "sqrt"},
                                                        {exp, "exp"},
                                                        {log, "log"},
                                                        {sum, "sum"},
                                                        {select, "select"},
                                                        {root, "root"},
                                                        {positive_part, "positive_part"}};
    const Operation operation = tree.operation();
    std::string head = words.contains(operation) ? words.at(operation) : "_";
    if (operation == integer) head = std::to_string(tree.index());
    if (operation == variable) head = variables_.at(static_cast<std::size_t>(tree.index()));
    if (&tree == path_.back()) return "[" + head + "]";
    if (tree.operands().empty()) return head;
    if (std::ranges::find(path_, &tree) == path_.end()) return "_";

    std::string operands;
    for (const Expression& operand : tree.operands()) {
      if (!operands.empty()) operands += infix.contains(operation) ? infix.at(operation) : ", ";
      operands += text(operand, !infix.contains(operation));
    }
    if (!infix.contains(operation)) return head + "(" + operands + ")";
    return is_top ? operands : "(" + operands + ")";
  }

  const std::vector<std::string>& variables_;
  std::set<std::string>& names_;
  std::vector<const Expression*> path_;
};

Real h(Real x) {
  if (std::abs(x) < 1e-4L) return x * x * (0.5L - x / 6 + x * x / 12);
  return x <= -1 ? 1 : (1 + x) * std::log1p(x) - x;
}

Real log_of_normal_tail(Real u) {
  if (u < 100) return std::log(std::erfc(u / std::numbers::sqrt2_v<Real>) / 2);
  return -u * u / 2 - std::log(u * std::sqrt(2 * std::numbers::pi_v<Real>)) - 1 / (u * u);
}

struct Evaluation {
  std::span<const Real> numbers;
  const catalogue::Word* words;
  const std::string* changed;
  Real factor;
  std::size_t position = 0;
  Real argument = 0;

  Real operator()(const Node& node) const {
    return (node.name != nullptr && node.name == changed ? factor : 1) * unchanged(node);
  }

  /// A condition is 1 or 0.
  [[nodiscard]] Real unchanged(const Node& node) const {
    const auto at = [&](std::size_t i) { return (*this)(node.operands[i]); };
    const auto word = static_cast<std::size_t>(node.index);
    switch (node.operation) {
      // clang-format off
      case integer: return static_cast<Real>(node.index);
      case variable: return numbers[word];
      case element: return words[word].list->values[position];
      case unknown: return argument;
      case infinity: return HUGE_VALL;
      case ln2: return std::numbers::ln2_v<Real>;
      case pi: return std::numbers::pi_v<Real>;
      case add: return at(0) + at(1);
      case subtract: return at(0) - at(1);
      case multiply: return at(0) * at(1);
      case divide: return at(0) / at(1);
      case negate: return -at(0);
      case abs: return std::abs(at(0));
      case positive_part: return std::max(at(0), 0.0L);
      case min: return std::min(at(0), at(1));
      case max: return std::max(at(0), at(1));
      case square: { const Real x = at(0); return x * x; }
      case sqrt: return std::sqrt(at(0));
      case exp: return std::exp(at(0));
      case log: return std::log(at(0));
      case log1p: return std::log1p(at(0));
      case expm1: return std::expm1(at(0));
      case log_normal_tail: return log_of_normal_tail(std::max(at(0), 0.0L));
      case bennett_h: return h(std::max(at(0), 0.0L));
      case bennett_h_below: return h(-std::max(at(0), 0.0L));
      case select: return at(0) != 0 ? at(1) : at(2);
      case less: return at(0) < at(1) ? 1 : 0;
      case less_equal: return at(0) <= at(1) ? 1 : 0;
      case both: return at(0) != 0 ? at(1) : 0;
      case either: return at(0) != 0 ? 1 : at(1);
      case opposite: return 1 - at(0);
      case sum: case largest: case all: return fold(node, words[word].list->size);
      case root: return crossing(node.operands[0], at(1), at(2));
      default: throw std::logic_error("the mutation check cannot evaluate an operation of this formula");
        // clang-format on
    }
  }

  [[nodiscard]] Real fold(const Node& node, std::size_t size) const {
    Evaluation inner = *this;
    Real total = node.operation == largest ? -HUGE_VALL : 0;
    for (inner.position = 0; inner.position < size; ++inner.position) {
      const Real term = inner(node.operands[0]);
      if (node.operation == all && term == 0) return 0;
      total = node.operation == sum ? total + term : std::max(total, term);
    }
    return total;
  }

  /// Positive doubles are ordered as their bits are, so those can be bisected.
  [[nodiscard]] Real crossing(const Node& curve, Real level, Real limit) const {
    Evaluation inner = *this;
    std::uint64_t low = 0;
    for (auto high = std::bit_cast<std::uint64_t>(static_cast<double>(std::abs(limit))); high - low > 1024;) {
      const std::uint64_t middle = low + (high - low) / 2;
      inner.argument = std::bit_cast<double>(middle);
      (inner(curve) <= level ? low : high) = middle;
    }
    return std::bit_cast<double>(low);
  }
};

}  // namespace

Formula::Formula(const Expression& tree, const std::vector<std::string>& variables)
    : root_(Namer(variables, constants_).copy(tree, false)) {}

long double Formula::value(std::span<const long double> numbers, const catalogue::Word* words,
                           const std::string* changed, long double factor) const {
  return Evaluation{numbers, words, changed, factor}(root_);
}

}  // namespace tailbound::testing
