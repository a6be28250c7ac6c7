#include "data/betting.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

#include "data/capital.hpp"
#include "data/unit_scale.hpp"

namespace tailbound::core {
namespace {

using detail::Capital;
using detail::Frontier;
using detail::Round;

constexpr double root_tolerance = 0x1p-43;
/// An order of the data is refused on odds of this to 1. The second is just above its logarithm.
constexpr double conclusive_odds = 1e9;
constexpr double conclusive_risk = 20.75;

/// Moves on from a standing candidate that has been rejected. The solver only proposes candidates, and the
/// frontier moves on certified capitals alone.
void search(Frontier& frontier, const Game& game, double risk) {
  const double start = frontier.standing;
  const double first_surplus = surplus(frontier.capital, risk);
  frontier.rejected = start;
  // No round gains against the candidate 1, so its capital never exceeds the first.
  frontier.standing = 1;
  frontier.capital = {};
  const auto probe = [&](double candidate) {
    Capital capital = recall(frontier.digest, game.mirrored, candidate);
    play(capital, game, candidate);
    const double found = surplus(capital, risk);
    if (found > 0) frontier.rejected = std::max(frontier.rejected, candidate);
    if (found < 0 && candidate < frontier.standing) {
      frontier.standing = candidate;
      frontier.capital = capital;
    }
    return found;
  };
  // The surplus usually falls at a rate above sqrt(rounds), which gives a stream a short bracket.
  const double reach =
      std::max(root_tolerance, first_surplus / std::sqrt(static_cast<double>(game.rounds.size())));
  const double trial =
      std::min({start + reach, (start + 1) / 2, start < frontier.digest.end ? frontier.digest.end : 1});
  const double trial_surplus = probe(trial);
  const bool beyond = trial_surplus < 0;
  if (frontier.standing - frontier.rejected <= root_tolerance) return;
  std::uintmax_t max_probes = 200;
  boost::math::tools::toms748_solve(
      probe, beyond ? start : trial, beyond ? trial : 1.0, beyond ? first_surplus : trial_surplus,
      beyond ? trial_surplus : -risk, [](double a, double b) { return b - a <= root_tolerance; }, max_probes);
}

double advance(Frontier& frontier, const Game& game, double risk) {
  // These rounds did not reject the standing candidate, and so reject none above it.
  const Game survived{game.rounds.first(frontier.capital.rounds), game.mirrored};
  play(frontier.capital, game, frontier.standing);
  if (surplus(frontier.capital, risk) > 0) {
    extend(frontier.digest, survived, frontier.standing, risk);
    search(frontier, game, risk);
  }
  // The second half covers the mirroring and this subtraction.
  return std::max(0.0, frontier.rejected - 2 * rescaling_error);
}

[[noreturn]] void refuse_order(const std::string& finding, const std::string& probability) {
  throw std::domain_error(finding + ": the data seem sorted or drifting, as independent draws from one " +
                          "distribution do this with probability at most " + probability +
                          "; the method kl does not depend on their order");
}

/// Independent draws come in each of their distinct orders equally often, and two of those are sorted.
bool is_sorted_beyond_chance(const std::vector<Round>& rounds) {
  if (!std::ranges::is_sorted(rounds, std::less(), &Round::value) &&
      !std::ranges::is_sorted(rounds, std::greater(), &Round::value))
    return false;
  double orders = 1;
  double equal_values = 1;
  for (std::size_t i = 1; i < rounds.size() && orders <= 2 * conclusive_odds; ++i) {
    equal_values = rounds[i].value == rounds[i - 1].value ? equal_values + 1 : 1;
    orders *= static_cast<double>(i + 1) / equal_values;
  }
  return orders > 2 * conclusive_odds;
}

/// Whether bets from the other side reject every mean that a limit, at this share of the range, leaves.
bool is_contradicted(const Game& other_side, double share) {
  Capital capital;
  play(capital, other_side, 1 - share);
  return surplus(capital, conclusive_risk) > 0;
}

}  // namespace

RuledOut settle(detail::Wagers& wagers, Side side) {
  const RuledOut shares{
      side == Side::upper ? 0 : advance(wagers.from_below, {wagers.rounds, false}, wagers.risk),
      side == Side::lower ? 0 : advance(wagers.from_above, {wagers.rounds, true}, wagers.risk)};
  if (shares.below + shares.above > 1) refuse_order("the betting interval is empty", "delta");
  return shares;
}

RuledOut bet_on_sample(std::vector<Round> rounds, double risk, Side side) {
  detail::Forecast forecast;
  for (Round& round : rounds) {
    round.bet = forecast.bet(risk, static_cast<double>(rounds.size()));
    forecast.add(round.value);
  }
  detail::Wagers wagers{.risk = risk, .rounds = std::move(rounds)};
  const RuledOut shares = settle(wagers, side);
  if (is_sorted_beyond_chance(wagers.rounds))
    refuse_order("betting was given values that only rise or only fall", "1e-9");
  if (side != Side::both &&
      is_contradicted({wagers.rounds, side == Side::lower}, shares.below + shares.above))
    refuse_order("bets from the other side contradict the betting limit", "delta + 1e-9");
  return shares;
}

}  // namespace tailbound::core
