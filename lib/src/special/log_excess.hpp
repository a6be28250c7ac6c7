// x - ln(1 + x) below 0, free of cancellation. Above 0 it is log_excess, an operation of the number types.
#pragma once

#include "number/real.hpp"

namespace tailbound::core {

/// At x = -gap / m > -1.
template <Real R>
R log_excess_below(const R& gap, const R& m) {
  const R rest = positive_part(m - gap);
  return rest / m * bennett_h(gap / rest);
}

}  // namespace tailbound::core
