// A formula as a tree. The Coq theorems are about these trees.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tailbound {

enum class Operation {
  // Leaves. `index` is the integer's value, or the position of the parameter.
  integer,
  constant,  ///< A double, whose bits are the index.
  variable,
  element,  ///< The current element of a list, under a fold.
  unknown,  ///< The argument of the curve, under a root.
  infinity,
  ln2,
  pi,
  // Arithmetic.
  add,
  subtract,
  multiply,
  divide,
  negate,
  abs,
  positive_part,
  min,
  max,
  square,
  sqrt,
  exp,
  log,
  log1p,
  expm1,
  log_normal_tail,
  bennett_h,
  bennett_h_below,
  // Conditions.
  select,
  less,
  less_equal,
  both,
  either,
  opposite,
  // Folds of one operand over the list at `index`.
  sum,
  largest,
  all,
  /// (curve, level, limit): the supremum of 0 and the x in (0, limit) with curve(x) <= level.
  root,
};

class Predicate;

class Expression {
 public:
  using Condition = Predicate;

  Expression(int value);
  /// The value that the double has, which for 0.1 is not 1/10.
  Expression(double value);
  Expression(Operation operation, std::vector<Expression> operands, std::int64_t index = 0);
  // Out of line, as these would be most of the code of every formula.
  Expression(const Expression& other);
  Expression(Expression&& other) noexcept = default;
  Expression& operator=(const Expression& other);
  Expression& operator=(Expression&& other) noexcept;
  ~Expression();

  static Expression infinity() { return {Operation::infinity, {}}; }
  static Expression ln2() { return {Operation::ln2, {}}; }
  static Expression pi() { return {Operation::pi, {}}; }

  [[nodiscard]] Operation operation() const;
  [[nodiscard]] const std::vector<Expression>& operands() const;
  [[nodiscard]] std::int64_t index() const;

 private:
  struct Node;
  std::shared_ptr<const Node> node_;
};

/// A comparison of expressions. It has no truth value, so formulas branch with `select`.
class Predicate {
 public:
  explicit Predicate(Expression tree) : tree_(std::move(tree)) {}
  [[nodiscard]] const Expression& tree() const { return tree_; }

 private:
  Expression tree_;
};

Expression operator+(const Expression& a, const Expression& b);
Expression operator-(const Expression& a, const Expression& b);
Expression operator*(const Expression& a, const Expression& b);
Expression operator/(const Expression& a, const Expression& b);
Expression operator-(const Expression& x);
Expression abs(const Expression& x);
Expression positive_part(const Expression& x);
Expression min(const Expression& a, const Expression& b);
Expression max(const Expression& a, const Expression& b);
Expression square(const Expression& x);
Expression sqrt(const Expression& x);
Expression exp(const Expression& x);
Expression log(const Expression& x);
Expression log1p(const Expression& x);
Expression expm1(const Expression& x);
/// The logarithm of the standard normal upper tail at max(x, 0).
Expression log_normal_tail(const Expression& x);
Expression bennett_h(const Expression& x);
Expression bennett_h_below(const Expression& x);

Expression select(const Predicate& condition, const Expression& if_true, const Expression& if_false);
Predicate operator<(const Expression& a, const Expression& b);
Predicate operator<=(const Expression& a, const Expression& b);
Predicate operator&&(const Predicate& a, const Predicate& b);
Predicate operator||(const Predicate& a, const Predicate& b);
Predicate operator!(const Predicate& a);

}  // namespace tailbound
