#include "data/betting.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <span>
#include <stdexcept>
#include <tuple>

#include "data/running.hpp"
#include "data/unit_scale.hpp"
#include "number/kernels.hpp"

namespace tailbound::core {
namespace {

using detail::Capital;
using detail::Frontier;
using detail::Round;
using detail::Scaled;

/// No round may lose more than this share of the capital.
constexpr double max_loss = 0.75;
/// With these, a block changes the capital by a factor in [2^-64, 2^961].
constexpr double max_bet = 0x1p30;
constexpr std::size_t block_length = 32;
/// A round's five roundings cost under 12 units of 2^-53, and a block's two cost 2 more.
constexpr double round_error = 0x1p-49;
constexpr double root_tolerance = 0x1p-43;

/// Bets that the mean is above `candidate`, on the rounds that the capital has not seen.
template <bool Mirrored>
void play(Capital& capital, std::span<const Round> rounds, double candidate) {
  const double cap = candidate * max_bet <= max_loss ? max_bet : max_loss / candidate;
  while (capital.rounds < rounds.size()) {
    const auto block = rounds.subspan(capital.rounds, std::min(block_length, rounds.size() - capital.rounds));
    double product = capital.now.mantissa * (1 - static_cast<double>(block.size()) * round_error);
    double greatest = product;
    for (const auto& [value, bet] : block) {
      product *= 1 + std::min(bet, cap) * ((Mirrored ? 1 - value : value) - candidate);
      greatest = std::max(greatest, product);
    }
    const Scaled peak = scaled(greatest, capital.now.exponent);
    if (std::tie(capital.peak.exponent, capital.peak.mantissa) < std::tie(peak.exponent, peak.mantissa))
      capital.peak = peak;
    capital.now = scaled(product, capital.now.exponent);
    capital.rounds += block.size();
  }
}

/// Positive only if the capital has certainly reached exp(risk); never 0, which would end a search.
double surplus(const Capital& capital, double risk) {
  const double difference = logarithm(capital.peak) * (1 - 2 * kernel::log_error) - risk;
  return difference == 0 ? -smallest_normal : difference;
}

/// The solver only proposes candidates. The frontier moves on certified capitals alone.
template <bool Mirrored>
double advance(Frontier& frontier, std::span<const Round> rounds, double risk) {
  play<Mirrored>(frontier.capital, rounds, frontier.standing);
  if (const double first_surplus = surplus(frontier.capital, risk); first_surplus > 0) {
    // No round gains against the candidate 1, so its capital never exceeds the first.
    frontier = {.rejected = frontier.standing, .standing = 1, .capital = {}};
    const auto probe = [&](double candidate) {
      Capital capital;
      play<Mirrored>(capital, rounds, candidate);
      const double found = surplus(capital, risk);
      if (found > 0) frontier.rejected = std::max(frontier.rejected, candidate);
      if (found < 0 && candidate < frontier.standing) frontier = {frontier.rejected, candidate, capital};
      return found;
    };
    // The surplus usually falls at a rate above sqrt(rounds), which gives a stream a short bracket.
    const double start = frontier.rejected;
    const double reach =
        std::max(root_tolerance, first_surplus / std::sqrt(static_cast<double>(rounds.size())));
    const double trial = std::min(start + reach, (start + 1) / 2);
    const double trial_surplus = probe(trial);
    const bool beyond = trial_surplus < 0;
    if (frontier.standing - frontier.rejected > root_tolerance) {
      std::uintmax_t max_probes = 200;
      boost::math::tools::toms748_solve(
          probe, beyond ? start : trial, beyond ? trial : 1.0, beyond ? first_surplus : trial_surplus,
          beyond ? trial_surplus : -risk, [](double a, double b) { return b - a <= root_tolerance; },
          max_probes);
    }
  }
  // The second half covers the mirroring and this subtraction.
  return std::max(0.0, frontier.rejected - 2 * rescaling_error);
}

}  // namespace

RuledOut settle(detail::Wagers& wagers, Side side) {
  const RuledOut shares{
      side == Side::upper ? 0 : advance<false>(wagers.from_below, wagers.rounds, wagers.risk),
      side == Side::lower ? 0 : advance<true>(wagers.from_above, wagers.rounds, wagers.risk)};
  if (shares.below + shares.above > 1) {
    throw std::domain_error(
        "the betting interval is empty: the data seem sorted or drifting, as independent draws from one "
        "distribution do this with probability at most delta; the method kl does not depend on their order");
  }
  return shares;
}

RuledOut bet_on_sample(std::vector<Round> rounds, double risk, Side side) {
  detail::Forecast forecast;
  for (Round& round : rounds) {
    round.bet = forecast.bet(risk, static_cast<double>(rounds.size()));
    forecast.add(round.value);
  }
  detail::Wagers wagers{.risk = risk, .rounds = std::move(rounds)};
  return settle(wagers, side);
}

}  // namespace tailbound::core
