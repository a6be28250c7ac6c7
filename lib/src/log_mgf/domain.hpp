// Where a user's log-MGF can be evaluated.
#pragma once

#include <tailbound/chernoff.hpp>
#include <vector>

namespace tailbound::core {

/// Throws std::domain_error unless the nodes make up a real function of lambda alone.
void check_operations(const std::vector<Expression>& nodes);

/// The part of the range on which the function has been shown to be defined, 0 aside. It stops short of an
/// end only by a few roundings, or where exp leaves MPFR's range. Any other gap is a std::domain_error.
LambdaRange verified_range(const std::vector<Expression>& nodes, LambdaRange range);

}  // namespace tailbound::core
