// What a solver returns: bounds on an optimum, and a feasible point.
#pragma once

#include <vector>

#include "number/precise.hpp"

namespace tailbound::core {

/// The witness may be rounded up by this part of the tolerance, and is still feasible at a cost within
/// `high`.
constexpr int witness_headroom = 16;

struct Certificate {
  Precise low;
  Precise high;
  std::vector<Precise> witness;
  bool searched_with_mpfr = false;
};

}  // namespace tailbound::core
