#include "log_mgf/domain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "log_mgf/calculus.hpp"
#include "log_mgf/program.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

/// Nothing for an operation that has no place in a log-MGF.
std::optional<std::size_t> operand_count(Operation operation) {
  switch (operation) {
    using enum Operation;
    case integer:
    case constant:
    case variable:
    case ln2:
    case pi:
      return 0;
    case add:
    case subtract:
    case multiply:
    case divide:
    case min:
    case max:
    case less:
    case less_equal:
    case both:
    case either:
      return 2;
    case select:
      return 3;
    case element:
    case unknown:
    case infinity:
    case sum:
    case largest:
    case all:
    case root:
      return std::nullopt;
    default:
      return 1;
  }
}

/// Some argument of exp is so large in size that its result tells nothing more.
Predicate overflows(const std::vector<Expression>& nodes) {
  Predicate found = Expression(1) < 0;
  for (const Expression& node : nodes) {
    if (node.operation() == Operation::exp || node.operation() == Operation::expm1)
      found = found || 0x1p56 < abs(node.operands()[0]);
  }
  return found;
}

/// Covers one side of 0 with pieces on which interval arithmetic shows the function to be defined.
class Cover {
 public:
  explicit Cover(const std::vector<Expression>& nodes)
      : program_(compile({is_defined(nodes).tree(), overflows(nodes).tree()})) {}

  /// How far from 0 it got, towards `end`.
  double reach(double end) {
    sign_ = end < 0 ? -1 : 1;
    const double size = std::min(std::abs(end), largest_double);
    if (size == 0 || holds_on(0, size, defined).certain) return size;
    // A pole at the end is common, and the end itself may have been rounded past it.
    const double inner = std::max(size * (1 - 0x1p-50), smallest_double);
    std::vector<std::pair<double, double>> pending{{smallest_double, inner}};
    for (int pieces = 0; !pending.empty(); ++pieces) {
      const auto [left, right] = pending.back();
      pending.pop_back();
      const PreciseCondition found = holds_on(left, right, defined);
      if (found.certain) continue;
      if (!found.possible) refuse("is undefined at", std::min(right, std::max(left, 1.0)));
      if (holds_on(left, right, overflowing).certain) return left;
      const double middle = right > 4 * left ? std::sqrt(left) * std::sqrt(right) : left + (right - left) / 2;
      if (middle <= left || right <= middle || pieces >= max_pieces)
        refuse("cannot be shown to be defined near", right);
      pending.insert(pending.end(), {{middle, right}, {left, middle}});
    }
    return holds_on(inner, size, defined).certain ? size : inner;
  }

 private:
  enum Question { defined, overflowing };
  static constexpr int max_pieces = 5'000;

  [[nodiscard]] PreciseCondition holds_on(double left, double right, Question question) const {
    // Near 0 a difference such as exp(lambda) - 1 - lambda needs twice the bits that lambda lies below 1.
    const WorkingPrecision precision(128 + (left > 0 ? 2L * std::max(0, -std::ilogb(left)) : 0), false);
    Machine<Precise> machine(program_.rows.data(), program_.rows.size() / program_columns);
    machine.start(hull(Precise::of_double(sign_ * left), Precise::of_double(sign_ * right)));
    return 0 < machine.result(program_.ends.at(question));
  }

  [[noreturn]] void refuse(const std::string& verdict, double size) const {
    throw std::domain_error("log_mgf " + verdict + " lambda = " + shortest(sign_ * size) +
                            ", but must be defined on the whole range of lambda");
  }

  Program program_;
  double sign_ = 1;
};

}  // namespace

void check_operations(const std::vector<Expression>& nodes) {
  for (const Expression& node : nodes) {
    if (operand_count(node.operation()) != node.operands().size() ||
        (node.operation() == Operation::variable && node.index() != 0)) {
      throw std::domain_error(
          "log_mgf must be made of lambda, finite numbers, arithmetic, elementary functions and select");
    }
    if (const auto value = std::bit_cast<double>(node.index());
        node.operation() == Operation::constant && !std::isfinite(value)) {
      throw std::domain_error("log_mgf holds the number " + shortest(value) +
                              ", but its numbers must be finite");
    }
  }
}

LambdaRange verified_range(const std::vector<Expression>& nodes, LambdaRange range) {
  if (!(range.low <= 0 && 0 <= range.high && range.low < range.high)) {
    throw std::domain_error("the range of lambda has low " + shortest(range.low) + " and high " +
                            shortest(range.high) + ", but needs low <= 0 <= high and low < high");
  }
  Cover cover(nodes);
  const double high = cover.reach(range.high);
  return LambdaRange{-cover.reach(range.low), high};
}

}  // namespace tailbound::core
