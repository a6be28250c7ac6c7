// Chernoff's bound for a law that the caller describes: by its atoms, or by a bound on its log-MGF.
#pragma once

#include <concepts>
#include <cstddef>
#include <tailbound/expression.hpp>
#include <tailbound/inequality.hpp>

namespace tailbound {

using Atoms = ListOf<"values">;
using Weights = ListOf<"weights">;

/// Independent terms that take each value with a probability in proportion to its weight. The lists are
/// copied.
// A function, as a type of this name would clash with finite() of <math.h> under `using namespace tailbound`.
inline Inequality finite(const Atoms& values, const Weights& weights) {
  return Family<"finite", Atoms, Weights>(values, weights);
}

/// The open interval of lambda on which a log-MGF is bounded, with low <= 0 <= high. Either end may be
/// infinite. Negative lambda serve the lower side, so an end at 0 gives that side up.
struct LambdaRange {
  explicit constexpr LambdaRange(double least, double most) : low(least), high(most) {}
  double low;
  double high;
};

/// The most distinct operations that a log-MGF may hold.
constexpr std::size_t max_log_mgf_operations = 2'000;

/// The variable in which a log-MGF is written.
inline Expression lambda_variable() { return {Operation::variable, {}, 0}; }

/// The inequality with rate sup (lambda epsilon - log_mgf), for a tree in lambda_variable(). The caller
/// promises that on the range it is at least ln E exp(lambda (X - E X)) for each term X. The results are then
/// sound, and they are tight if it is also convex. A range on which it cannot be shown to be defined is a
/// std::domain_error.
Inequality chernoff(const Expression& log_mgf, LambdaRange range);

/// The same for a function such as `[](auto l) { return expm1(l) - l; }`, which is called once.
template <std::invocable<Expression> LogMgf>
Inequality chernoff(const LogMgf& log_mgf, LambdaRange range) {
  return chernoff(Expression(log_mgf(lambda_variable())), range);
}

}  // namespace tailbound
