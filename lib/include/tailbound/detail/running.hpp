// What confidence sequences remember. The arithmetic is in the library, in a standard environment.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tailbound::detail {

/// A sum in two doubles. Each addition errs by at most 2^-104 of the largest partial sum.
struct LongSum {
  double leading = 0;
  double trailing = 0;

  void add(double term);
};

/// The mean and variance of the values so far, and of one imagined value with mean 1/2 and variance 1/4.
/// Bets are made from it, so its rounding errors do no harm.
struct Forecast {
  double weight = 1;
  double sum = 0.5;
  double squares = 0.25;

  void add(double value);
  [[nodiscard]] double mean() const;
  /// The best bet for a capital that must reach exp(risk) in `horizon` rounds.
  [[nodiscard]] double bet(double risk, double horizon) const;
  /// A bet that suits every horizon nearly as well.
  [[nodiscard]] double open_ended_bet(double risk) const;
};

/// A value in [0, 1], and the bet that was placed before it was seen.
struct Round {
  double value;
  double bet;
};

/// mantissa 2^exponent, with the mantissa in [1/2, 1).
struct Scaled {
  std::int64_t exponent = 1;
  double mantissa = 0.5;
};

/// Lower bounds on a capital after some rounds, and on the most that it has been, each times exp(debt).
struct Capital {
  std::size_t rounds = 0;
  Scaled now;
  Scaled peak;
  double debt = 0;
};

/// Early rounds, summed up for every candidate in a window, so that a search need not play them again.
struct Digest {
  double start = 0;
  double end = 0;
  /// The number of rounds that the window's width was chosen for.
  std::size_t tuned_for = 0;
  /// From the rounds that are not awkward, which also make the series for the change across the window.
  Capital at_start{};
  std::array<double, 12> power_sums{};
  double magnitude = 0;
  /// The few that no such series describes.
  std::vector<Round> awkward{};
};

/// The means up to `rejected` have been ruled out. `standing`, just above it, has not, and has this capital.
struct Frontier {
  double rejected = 0;
  double standing = 0;
  Capital capital;
  Digest digest;
};

/// Bets that the mean is above, and that it is below, each candidate in [0, 1].
struct Wagers {
  /// A candidate is rejected once a capital reaches exp(risk). It must be positive.
  double risk = 1;
  std::vector<Round> rounds{};
  Frontier from_below{};
  Frontier from_above{};
};

}  // namespace tailbound::detail
