// Optimal design: the least total weight w >= 0 on the probes u_b for which every target v_a has
// v_a' M^-1 v_a <= 1, where M is the sum of w_b u_b u_b'.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "number/precise.hpp"

namespace tailbound::core {

using Coordinates = std::vector<Precise>;

/// Each item has a probe and a target. The search expects that no coordinate exceeds 1 by much.
struct DesignProblem {
  std::vector<Coordinates> probes;
  std::vector<Coordinates> targets;
  /// Items whose probes are a well-conditioned basis.
  std::vector<std::size_t> basis;

  [[nodiscard]] std::size_t rank() const { return basis.size(); }
};

/// A guess at the optimum, and at that of the dual problem. Nothing in it is trusted.
struct Design {
  /// The items that take part. Each has a weight and a dual vector; all others have zeros.
  std::vector<std::size_t> items;
  std::vector<Precise> weights;
  std::vector<Coordinates> duals;
  /// Those that are near to mattering, from which a finer search can start.
  std::vector<std::size_t> support;
};

/// Each aims at a relative gap of at most 3 `slack` between the two optima. It gives nothing if rounding
/// stops it, and throws TooMuchWork.
std::optional<Design> design_in_doubles(const DesignProblem& problem, const Precise& slack);
std::optional<Design> design_in_mpfr(const DesignProblem& problem, const Precise& slack,
                                     const std::vector<std::size_t>& support);

/// What a design proves: its weights times `inflation` are feasible, and no feasible total is below `least`.
struct DesignBounds {
  Precise inflation;
  Precise least;
};

DesignBounds verify(const DesignProblem& problem, const Design& design);

}  // namespace tailbound::core
