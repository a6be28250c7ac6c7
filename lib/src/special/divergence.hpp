// The Bernoulli divergence, free of cancellation.
#pragma once

#include "number/real.hpp"

namespace tailbound::core {

/// kl(p + gap, p), for 0 <= gap <= q = 1 - p. Both terms are non-negative.
template <Real R>
R kl_of_gap(const R& gap, const R& p, const R& q) {
  return p * bennett_h(gap / p) + q * bennett_h_below(gap / q);
}

}  // namespace tailbound::core
