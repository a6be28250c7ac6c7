#include "log_mgf/calculus.hpp"

#include <algorithm>
#include <optional>
#include <tailbound/chernoff.hpp>
#include <unordered_map>

#include "log_mgf/program.hpp"

namespace tailbound::core {
namespace {

/// Gives each node rule(node, what its operands were given), and returns what the last one gets.
template <class Result, class Rule>
Result propagate(const std::vector<Expression>& nodes, const Rule& rule) {
  std::unordered_map<const void*, Result> results;
  for (const Expression& node : nodes) {
    std::vector<Result> operands;
    for (const Expression& operand : node.operands()) operands.push_back(results.at(identity_of(operand)));
    results.emplace(identity_of(node), rule(node, operands));
  }
  return results.at(identity_of(nodes.back()));
}

// Arithmetic that drops zeros and ones, of which the rules below make many.
bool is(const Expression& x, int value) { return x.operation() == Operation::integer && x.index() == value; }
Expression plus(const Expression& a, const Expression& b) { return is(a, 0) ? b : is(b, 0) ? a : a + b; }
Expression minus(const Expression& a, const Expression& b) { return is(b, 0) ? a : is(a, 0) ? -b : a - b; }
Expression times(const Expression& a, const Expression& b) {
  if (is(a, 0) || is(b, 0)) return 0;
  return is(a, 1) ? b : is(b, 1) ? a : a * b;
}
Expression over(const Expression& a, const Expression& b) { return is(a, 0) || is(b, 1) ? a : a / b; }

/// The derivative of a function f of one operand x.
Expression outer_slope(const Expression& f, const Expression& x) {
  switch (f.operation()) {
    case Operation::negate:
      return -1;
    case Operation::abs:
      return select(x < 0, -1, 1);
    case Operation::positive_part:
      return select(x < 0, 0, 1);
    case Operation::square:
      return 2 * x;
    case Operation::sqrt:
      return 1 / (2 * f);
    case Operation::exp:
      return f;
    case Operation::expm1:
      return exp(x);
    case Operation::log:
      return 1 / x;
    case Operation::log1p:
      return 1 / (1 + x);
    case Operation::log_normal_tail:
      return select(x < 0, 0, -exp(-square(x) / 2 - f) / sqrt(2 * Expression::pi()));
    case Operation::bennett_h:
      return log1p(positive_part(x));
    case Operation::bennett_h_below:
      return select(1 <= x, 0, -log1p(-positive_part(x)));
    default:
      return 0;  // A condition.
  }
}

Expression slope_of(const Expression& f, const std::vector<Expression>& slopes) {
  if (f.operation() == Operation::variable) return 1;
  if (std::ranges::all_of(slopes, [](const Expression& slope) { return is(slope, 0); })) return 0;
  const std::vector<Expression>& x = f.operands();
  switch (f.operation()) {
    case Operation::add:
      return plus(slopes[0], slopes[1]);
    case Operation::subtract:
      return minus(slopes[0], slopes[1]);
    case Operation::multiply:
      return plus(times(slopes[0], x[1]), times(x[0], slopes[1]));
    case Operation::divide:
      return over(minus(slopes[0], times(f, slopes[1])), x[1]);
    case Operation::min:
      return select(x[0] <= x[1], slopes[0], slopes[1]);
    case Operation::max:
      return select(x[0] <= x[1], slopes[1], slopes[0]);
    case Operation::select:
      return select(Predicate(x[0]), slopes[1], slopes[2]);
    default:
      return times(outer_slope(f, x[0]), slopes[0]);
  }
}

/// Nothing stands for a condition that always holds.
using Guard = std::optional<Predicate>;

Guard both(const Guard& a, const Guard& b) { return !a ? b : !b ? a : *a && *b; }

Guard guard_of(const Expression& f, const std::vector<Guard>& guards) {
  const std::vector<Expression>& x = f.operands();
  if (f.operation() == Operation::select) {
    const Predicate taken(x[0]);
    return both(guards[0], both(guards[1] ? Guard(!taken || *guards[1]) : Guard(),
                                guards[2] ? Guard(taken || *guards[2]) : Guard()));
  }
  Guard guard;
  for (const Guard& inner : guards) guard = both(guard, inner);
  switch (f.operation()) {
    case Operation::divide:
      return both(guard, 0 < abs(x[1]));
    case Operation::sqrt:
      return both(guard, 0 <= x[0]);
    case Operation::log:
      return both(guard, 0 < x[0]);
    case Operation::log1p:
      return both(guard, -1 < x[0]);
    default:
      return guard;
  }
}

using Split = TaylorSplit;

Expression linear(const Split& f) { return times(f.slope, lambda_variable()); }
/// f - at_zero
Expression change(const Split& f) { return plus(linear(f), f.remainder); }

Split product_split(const Expression& at_zero, const Split& a, const Split& b) {
  return {
      at_zero, plus(times(a.at_zero, b.slope), times(a.slope, b.at_zero)),
      plus(plus(times(a.at_zero, b.remainder), times(b.at_zero, a.remainder)), times(change(a), change(b)))};
}

Split quotient_split(const Expression& at_zero, const Split& a, const Split& b, const Expression& divisor) {
  Split q{at_zero, over(minus(a.slope, times(at_zero, b.slope)), b.at_zero), 0};
  q.remainder =
      over(minus(minus(a.remainder, times(at_zero, b.remainder)), times(linear(q), change(b))), divisor);
  return q;
}

Split exp_split(const Expression& at_zero, const Split& x) {
  const Expression factor = is(x.at_zero, 0) ? 1 : exp(x.at_zero);
  return {at_zero, times(factor, x.slope), times(factor, plus(x.remainder, exp_excess(change(x))))};
}

/// Of ln(base + change(x)). With y = t / (1 + t), t - ln(1 + t) is (1 + t) h(-y).
Split log_split(const Expression& at_zero, const Split& x, const Expression& base) {
  const Expression t = over(change(x), base);
  const Expression y = t / (1 + t);
  return {at_zero, over(x.slope, base),
          minus(over(x.remainder, base), (1 + t) * (bennett_h_below(y) + bennett_h(-y)))};
}

Split sqrt_split(const Expression& at_zero, const Split& x, const Expression& root) {
  return {at_zero, over(x.slope, 2 * at_zero),
          minus(x.remainder, square(change(x) / (root + at_zero))) / (2 * at_zero)};
}

Split split_of(const Expression& f, const std::vector<Split>& x) {
  if (f.operation() == Operation::variable) return {0, 1, 0};
  if (std::ranges::all_of(x, [](const Split& part) { return is(change(part), 0); })) return {f, 0, 0};
  std::vector<Expression> operands_at_zero;
  for (const Split& part : x) operands_at_zero.push_back(part.at_zero);
  const Expression at_zero(f.operation(), operands_at_zero);
  switch (f.operation()) {
    case Operation::add:
      return {plus(x[0].at_zero, x[1].at_zero), plus(x[0].slope, x[1].slope),
              plus(x[0].remainder, x[1].remainder)};
    case Operation::subtract:
      return {minus(x[0].at_zero, x[1].at_zero), minus(x[0].slope, x[1].slope),
              minus(x[0].remainder, x[1].remainder)};
    case Operation::negate:
      return {minus(0, x[0].at_zero), minus(0, x[0].slope), minus(0, x[0].remainder)};
    case Operation::multiply:
    case Operation::square:
      return product_split(times(x[0].at_zero, x.back().at_zero), x[0], x.back());
    case Operation::divide:
      return quotient_split(over(x[0].at_zero, x[1].at_zero), x[0], x[1], f.operands()[1]);
    case Operation::exp:
    case Operation::expm1:
      return exp_split(at_zero, x[0]);
    case Operation::log:
      return log_split(at_zero, x[0], x[0].at_zero);
    case Operation::log1p:
      return log_split(at_zero, x[0], plus(1, x[0].at_zero));
    case Operation::sqrt:
      return sqrt_split(at_zero, x[0], f);
    default:
      return {at_zero, 0, f - at_zero};
  }
}

}  // namespace

Expression derivative(const std::vector<Expression>& nodes) { return propagate<Expression>(nodes, slope_of); }

Predicate is_defined(const std::vector<Expression>& nodes) {
  return propagate<Guard>(nodes, guard_of).value_or(Expression(0) < 1);
}

TaylorSplit split_at_zero(const std::vector<Expression>& nodes) { return propagate<Split>(nodes, split_of); }

}  // namespace tailbound::core
