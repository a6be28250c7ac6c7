// The capital of one who bets that the mean is above a candidate. See docs/bounds/betting.md.
#pragma once

#include <span>
#include <tailbound/detail/running.hpp>

namespace tailbound::core {

/// The rounds as one side sees them. Bets that the mean is below are bets on the values 1 - x.
struct Game {
  std::span<const detail::Round> rounds;
  bool mirrored;
};

/// Plays the rounds that the capital has not seen.
void play(detail::Capital& capital, const Game& game, double candidate);

/// Positive only if the capital has certainly reached exp(risk); never 0, which would end a search.
double surplus(const detail::Capital& capital, double risk);

/// Takes in the rounds that the digest has not seen. It starts afresh when the candidate has left its
/// window, or the rounds have doubled.
void extend(detail::Digest& digest, const Game& game, double candidate, double risk);

/// The capital after the digest's rounds, with no memory of its peak. Outside the window, a new capital.
detail::Capital recall(const detail::Digest& digest, bool mirrored, double candidate);

}  // namespace tailbound::core
