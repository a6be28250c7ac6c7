// Limits for a mean in [0, 1] by betting against each candidate. See docs/bounds/betting.md.
#pragma once

#include <tailbound/catalogue.hpp>
#include <tailbound/detail/running.hpp>
#include <vector>

namespace tailbound::core {

/// The shares of [0, 1] that are ruled out at each end.
struct RuledOut {
  double below;
  double above;
};

/// Plays the new rounds on the sides asked for. The values may be off by rescaling_error. Throws
/// std::domain_error if both sides are asked for and nothing is left.
RuledOut settle(detail::Wagers& wagers, Side side);

/// The same for a whole sample, with bets tuned for its length. It also throws if their order shows that
/// the values were not drawn in it.
RuledOut bet_on_sample(std::vector<detail::Round> rounds, double risk, Side side);

}  // namespace tailbound::core
