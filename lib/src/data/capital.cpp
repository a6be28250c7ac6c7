#include "data/capital.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "data/running.hpp"
#include "data/unit_scale.hpp"
#include "number/kernels.hpp"

namespace tailbound::core {
namespace {

using detail::Capital;
using detail::Digest;
using detail::Round;
using detail::Scaled;

/// No round may lose more than this share of the capital.
constexpr double max_loss = 0.75;
/// With these, a block changes the capital by a factor in [2^-64, 2^961].
constexpr double max_bet = 0x1p30;
constexpr std::size_t block_length = 32;
/// A round's five roundings cost under 12 units of 2^-53, and a block's two cost 2 more.
constexpr double round_error = 0x1p-49;
/// With 12 powers of ratios up to this, a series is cut off at under 2^-51 of its first term.
constexpr double max_ratio = 1.0 / 16;

double cap_at(double candidate) { return candidate * max_bet <= max_loss ? max_bet : max_loss / candidate; }

double value_in(const Round& round, bool mirrored) { return mirrored ? 1 - round.value : round.value; }

void stake(Capital& capital, Game game, double candidate) {
  const double cap = cap_at(candidate);
  while (!game.rounds.empty()) {
    const auto block = game.rounds.first(std::min(block_length, game.rounds.size()));
    double product = capital.now.mantissa * (1 - static_cast<double>(block.size()) * round_error);
    double greatest = product;
    for (const Round& round : block) {
      product *= 1 + std::min(round.bet, cap) * (value_in(round, game.mirrored) - candidate);
      greatest = std::max(greatest, product);
    }
    const Scaled peak = scaled(greatest, capital.now.exponent);
    if (std::tie(capital.peak.exponent, capital.peak.mantissa) < std::tie(peak.exponent, peak.mantissa))
      capital.peak = peak;
    capital.now = scaled(product, capital.now.exponent);
    game.rounds = game.rounds.subspan(block.size());
  }
}

/// At the share s of the way across a window, a round's factor is that at its start times (1 - p s)/(1 - q
/// s).
struct Ratios {
  double p;
  double q;
};

/// Nothing if the cap on the bet sets in within the window, or if the series would converge slowly.
std::optional<Ratios> ratios_of(double value, double bet, const Digest& digest) {
  constexpr double margin = 0x1p-40;
  const double width = digest.end - digest.start;
  Ratios ratios{};
  if (bet * digest.end < max_loss - margin) {
    ratios = {width * bet / (1 + bet * (value - digest.start)), 0};
  } else if (bet * digest.start > max_loss + margin) {
    // The factor at m is (m + 3 value) / 4m.
    ratios = {-width / (digest.start + 3 * value), -width / digest.start};
  } else {
    return std::nullopt;
  }
  return std::max(ratios.p, -ratios.q) <= max_ratio ? std::optional(ratios) : std::nullopt;
}

/// Across it the logarithm of the capital falls by about half of `risk`, so that a limit crosses only a few
/// windows each time the rounds double.
Digest window_from(double start, const Game& game, double risk) {
  const double cap = cap_at(start);
  double slope = 0;
  for (const Round& round : game.rounds) slope += std::min(round.bet, cap);
  return {.start = start, .end = std::min(1.0, start + risk / (2 * slope)), .tuned_for = game.rounds.size()};
}

bool covers(const Digest& digest, double candidate) {
  return digest.start < digest.end && digest.start <= candidate && candidate <= digest.end;
}

}  // namespace

void play(Capital& capital, const Game& game, double candidate) {
  stake(capital, {game.rounds.subspan(capital.rounds), game.mirrored}, candidate);
  capital.rounds = game.rounds.size();
}

double surplus(const Capital& capital, double risk) {
  const double needed = capital.debt > 0 ? step_up(risk + capital.debt) : risk;
  const double difference = logarithm(capital.peak) * (1 - 2 * kernel::log_error) - needed;
  return difference == 0 ? -smallest_normal : difference;
}

void extend(Digest& digest, const Game& game, double candidate, double risk) {
  if (game.rounds.empty()) return;
  // A window that has grown too wide for its rounds would find many of them awkward.
  if (!covers(digest, candidate) || game.rounds.size() > 2 * digest.tuned_for)
    digest = window_from(candidate, game, risk);
  for (; digest.at_start.rounds < game.rounds.size(); ++digest.at_start.rounds) {
    const Round& round = game.rounds[digest.at_start.rounds];
    const auto ratios = ratios_of(value_in(round, game.mirrored), std::min(round.bet, max_bet), digest);
    if (!ratios) {
      digest.awkward.push_back(round);
      continue;
    }
    stake(digest.at_start, {{&round, 1}, game.mirrored}, digest.start);
    digest.magnitude += std::abs(ratios->p) + std::abs(ratios->q);
    Ratios powers = *ratios;
    for (double& sum : digest.power_sums) {
      sum += powers.p - powers.q;
      powers = {powers.p * ratios->p, powers.q * ratios->q};
    }
  }
}

Capital recall(const Digest& digest, bool mirrored, double candidate) {
  if (!covers(digest, candidate)) return {};
  Capital capital = digest.at_start;
  stake(capital, {digest.awkward, mirrored}, candidate);
  // The rounds were played out of order, so only the last capital is one that the bettor had.
  capital.peak = capital.now;
  // -ln((1 - p s)/(1 - q s)) is the sum of (p^k - q^k) s^k / k.
  const double share = (candidate - digest.start) / (digest.end - digest.start);
  double series = 0;
  for (std::size_t k = digest.power_sums.size(); k > 0; --k)
    series = (series + digest.power_sums[k - 1] / static_cast<double>(k)) * share;
  // In units of 2^-53 of the first terms' magnitude, the sums cost under 1.1 a round, and the ratios, their
  // powers, the share, the loop above and the cut-off under 64 together.
  const double error = (static_cast<double>(capital.rounds) + 64) * 0x1p-52 * digest.magnitude * share;
  capital.debt = std::max(0.0, series + error);
  return capital;
}

}  // namespace tailbound::core
