// What can be read off the tree of a function f of lambda.
#pragma once

#include <tailbound/expression.hpp>
#include <vector>

namespace tailbound::core {

// Each takes the nodes of the tree, as nodes_of() lists them.

/// f'(lambda). At a kink it is the slope on one of the two sides.
Expression derivative(const std::vector<Expression>& nodes);

/// No divisor is 0, and no logarithm or square root is outside its domain, in the branches that are taken.
Predicate is_defined(const std::vector<Expression>& nodes);

/// f = at_zero + slope lambda + remainder, wherever f and these three are defined. The first two do not
/// depend on lambda. The remainder is written so that it loses no digits as lambda tends to 0.
struct TaylorSplit {
  Expression at_zero;
  Expression slope;
  Expression remainder;
};
TaylorSplit split_at_zero(const std::vector<Expression>& nodes);

}  // namespace tailbound::core
