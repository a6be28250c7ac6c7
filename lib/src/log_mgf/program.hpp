// A user's log-MGF as straight-line code, held in a matrix of doubles so that an Inequality can keep it.
#pragma once

#include <cstddef>
#include <tailbound/catalogue.hpp>
#include <tailbound/expression.hpp>
#include <vector>

#include "number/real.hpp"
#include "special/expm1.hpp"
#include "special/normal_tail.hpp"

namespace tailbound::core {

/// A row is an operation and the rows of its operands, or `constant` and its value. A condition is a number:
/// 1 where it holds and 0 where it does not.
constexpr std::size_t program_columns = 4;
/// An operation that trees write as expm1(x) - x.
constexpr int exp_excess_code = -1;

/// The distinct nodes of the trees, each after its operands. More than `most` are a std::domain_error.
std::vector<Expression> nodes_of(const std::vector<Expression>& trees, std::size_t most);
/// Equal only for the same node.
const void* identity_of(const Expression& node);

struct Program {
  std::vector<double> rows;
  /// The row that holds each tree's value.
  std::vector<std::size_t> ends;
};

/// The code of each tree comes before any that only later ones need.
Program compile(const std::vector<Expression>& trees);

/// Runs a program at one lambda, as far as it is asked to.
template <Real R>
class Machine {
 public:
  Machine(const double* rows, std::size_t size) : rows_(rows) { results_.reserve(size); }

  void start(const R& lambda) {
    results_.clear();
    lambda_ = lambda;
  }

  [[gnu::noinline]] const R& result(std::size_t row) {
    while (results_.size() <= row) {
      const R found = execute(rows_ + results_.size() * program_columns);
      // Doubles are quicker once they are known not to be negative.
      results_.push_back(!std::same_as<R, Precise> && certainly(0 <= found) ? positive_part(found) : found);
    }
    return results_[row];
  }

 private:
  static R truth(const Condition<R>& condition) { return select(condition, R(1), R(0)); }

  R execute(const double* row) const {
    const int code = static_cast<int>(row[0]);
    if (code == static_cast<int>(Operation::constant)) return R::of_double(row[1]);
    if (code == static_cast<int>(Operation::variable)) return lambda_;
    if (code == static_cast<int>(Operation::ln2)) return R::ln2();
    if (code == static_cast<int>(Operation::pi)) return R::pi();
    const auto operand = [&](int column) -> const R& {
      return results_[static_cast<std::size_t>(row[column])];
    };
    return code == exp_excess_code ? exp_excess(operand(1))
                                   : apply(static_cast<Operation>(code), operand(1), operand(2), operand(3));
  }

  static R apply(Operation operation, const R& a, const R& b, const R& c) {
    switch (operation) {
      case Operation::add:
        return a + b;
      case Operation::subtract:
        return a - b;
      case Operation::multiply:
        return a * b;
      case Operation::divide:
        return a / b;
      case Operation::negate:
        return -a;
      case Operation::abs:
        return abs(a);
      case Operation::positive_part:
        return positive_part(a);
      case Operation::min:
        return min(a, b);
      case Operation::max:
        return max(a, b);
      case Operation::square:
        return square(a);
      case Operation::sqrt:
        return sqrt(a);
      case Operation::exp:
        return exp(a);
      case Operation::log:
        return log(a);
      case Operation::log1p:
        return log1p(a);
      case Operation::expm1:
        return expm1(a);
      case Operation::log_normal_tail:
        return log_normal_tail(a);
      case Operation::bennett_h:
        return bennett_h(a);
      case Operation::bennett_h_below:
        return bennett_h_below(a);
      case Operation::select:
        return select(0 < a, b, c);
      case Operation::less:
        return truth(a < b);
      case Operation::less_equal:
        return truth(a <= b);
      case Operation::both:
        return truth(0 < a && 0 < b);
      case Operation::either:
        return truth(0 < a || 0 < b);
      case Operation::opposite:
        return truth(a <= 0);
      default:
        return R::unknown();
    }
  }

  const double* rows_;
  R lambda_ = 0;
  std::vector<R> results_;
};

}  // namespace tailbound::core
