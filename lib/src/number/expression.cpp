#include <bit>
#include <tailbound/expression.hpp>
#include <utility>

namespace tailbound {

struct Expression::Node {
  Operation operation;
  std::vector<Expression> operands;
  std::int64_t index;
};

Expression::Expression(Operation operation, std::vector<Expression> operands, std::int64_t index)
    : node_(std::make_shared<const Node>(Node{operation, std::move(operands), index})) {}

Expression::Expression(int value) : Expression(Operation::integer, {}, value) {}
Expression::Expression(double value)
    : Expression(Operation::constant, {}, std::bit_cast<std::int64_t>(value)) {}
Expression::Expression(const Expression& other) = default;
Expression& Expression::operator=(const Expression& other) = default;
Expression& Expression::operator=(Expression&& other) noexcept = default;
Expression::~Expression() = default;

Operation Expression::operation() const { return node_->operation; }
const std::vector<Expression>& Expression::operands() const { return node_->operands; }
std::int64_t Expression::index() const { return node_->index; }

Expression operator+(const Expression& a, const Expression& b) { return {Operation::add, {a, b}}; }
Expression operator-(const Expression& a, const Expression& b) { return {Operation::subtract, {a, b}}; }
Expression operator*(const Expression& a, const Expression& b) { return {Operation::multiply, {a, b}}; }
Expression operator/(const Expression& a, const Expression& b) { return {Operation::divide, {a, b}}; }
Expression operator-(const Expression& x) { return {Operation::negate, {x}}; }
Expression abs(const Expression& x) { return {Operation::abs, {x}}; }
Expression positive_part(const Expression& x) { return {Operation::positive_part, {x}}; }
Expression min(const Expression& a, const Expression& b) { return {Operation::min, {a, b}}; }
Expression max(const Expression& a, const Expression& b) { return {Operation::max, {a, b}}; }
Expression square(const Expression& x) { return {Operation::square, {x}}; }
Expression sqrt(const Expression& x) { return {Operation::sqrt, {x}}; }
Expression exp(const Expression& x) { return {Operation::exp, {x}}; }
Expression log(const Expression& x) { return {Operation::log, {x}}; }
Expression log1p(const Expression& x) { return {Operation::log1p, {x}}; }
Expression expm1(const Expression& x) { return {Operation::expm1, {x}}; }
Expression log_normal_tail(const Expression& x) { return {Operation::log_normal_tail, {x}}; }
Expression bennett_h(const Expression& x) { return {Operation::bennett_h, {x}}; }
Expression bennett_h_below(const Expression& x) { return {Operation::bennett_h_below, {x}}; }

Expression select(const Predicate& condition, const Expression& if_true, const Expression& if_false) {
  return {Operation::select, {condition.tree(), if_true, if_false}};
}
Predicate operator<(const Expression& a, const Expression& b) { return Predicate({Operation::less, {a, b}}); }
Predicate operator<=(const Expression& a, const Expression& b) {
  return Predicate({Operation::less_equal, {a, b}});
}
Predicate operator&&(const Predicate& a, const Predicate& b) {
  return Predicate({Operation::both, {a.tree(), b.tree()}});
}
Predicate operator||(const Predicate& a, const Predicate& b) {
  return Predicate({Operation::either, {a.tree(), b.tree()}});
}
Predicate operator!(const Predicate& a) { return Predicate({Operation::opposite, {a.tree()}}); }

}  // namespace tailbound
