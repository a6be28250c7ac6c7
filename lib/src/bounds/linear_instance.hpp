// What can be decided exactly about a linear bandit with finitely many actions.
#pragma once

#include <cstddef>
#include <tailbound/catalogue.hpp>
#include <vector>

#include "solve/design.hpp"

namespace tailbound::core {

/// The actions with the best one projected out.
struct LinearInstance {
  /// The best action and its copies.
  std::vector<std::size_t> best;
  /// The actions that are not multiples of the best. The lists below follow this one.
  std::vector<std::size_t> informative;
  std::vector<Precise> gaps;
  /// action / sqrt(gap), in coordinates of size at most 1.
  std::vector<Coordinates> probes;
  /// Probes that form a triangular matrix with a unit diagonal.
  std::vector<std::size_t> basis;
};

/// Throws std::domain_error if different actions tie for best, if the actions neither span the space nor are
/// all parallel, or if they are too many or too long.
LinearInstance reduce(const catalogue::List& actions, const catalogue::List& theta);

}  // namespace tailbound::core
