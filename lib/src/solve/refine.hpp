// Improves a guess at a root in plain doubles. Nothing here is trusted: root() verifies the outcome.
#pragma once

#include "number/fast.hpp"

namespace tailbound::core {

/// What a curve lacks to reach its level at a point, and its Taylor coefficients there.
template <class F>
struct Expansion {
  F shortfall;
  F c1;
  F c2;
  F c3;
  F c4;
};

/// Householder steps of fifth order, kept inside (0, limit). A lane stops changing once it has converged, so
/// its result does not depend on its neighbours.
template <class F, class Expand>
F refine(F x, F limit, const Expand& expand) {
  constexpr int max_steps = 16;
  auto active = (0.0 < x) & (x < limit * (1 - 0x1p-42));
  for (int steps = 0; steps < max_steps && any_lane(active); ++steps) {
    const Expansion<F> at = expand(x);
    const F inverse_slope = 1.0 / at.c1;
    const F t = at.shortfall * inverse_slope;
    const F a = (at.c2 * inverse_slope) * t;
    const F b = (at.c3 * inverse_slope) * (t * t);
    const F c = ((at.c4 * inverse_slope) * t) * (t * t);
    const F numerator = fma(a, 2.0, 1.0) + b;
    const F denominator = fma(a, a + 3.0, 1.0) + fma(b, 2.0, c);
    const F room = limit - x;
    // Far from the root the higher terms can turn the step round; Newton's step cannot.
    const F step = blend(0.0 < numerator * denominator, t * numerator / denominator, t);
    const F next = lesser_of(greater_of(x + step, x * 0x1p-6), fma(room, 1 - 0x1p-6, x));
    const auto unsettled = greater_of(lesser_of(x, room) * 0x1p-9, x * 0x1p-43) < abs(t);
    x = blend(active, next, x);
    active = active & unsettled & (x < limit * (1 - 0x1p-42));
  }
  return x;
}

}  // namespace tailbound::core
