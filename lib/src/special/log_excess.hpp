// x - ln(1 + x) on each side of 0, free of cancellation.
#pragma once

#include "number/real.hpp"

namespace tailbound::core {

/// x - ln(1 + x) at x = gap / m >= 0.
template <Real R>
R log_excess(const R& gap, const R& m) {
  return (1 + gap / m) * bennett_h_below(gap / (m + gap));
}

/// The same at x = -gap / m > -1.
template <Real R>
R log_excess_below(const R& gap, const R& m) {
  const R rest = positive_part(m - gap);
  return rest / m * bennett_h(gap / rest);
}

}  // namespace tailbound::core
