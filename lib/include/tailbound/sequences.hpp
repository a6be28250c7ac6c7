// Intervals for a mean that hold at all times at once, so that one may look and stop at will.
// See docs/bounds/confidence_sequences.md. A call of add() that throws changes nothing.
#pragma once

#include <cstdint>
#include <tailbound/detail/call.hpp>
#include <tailbound/detail/running.hpp>
#include <tailbound/quantities.hpp>

namespace tailbound {

using Rho = Quantity<"rho">;

namespace normal_mixture {
inline constexpr Function<"normal_mixture.radius", UpperBound, Variance, Rho, Delta, Side> radius{};
}  // namespace normal_mixture

/// Its width depends on the count alone. Constant time and memory a step.
class NormalMixtureSequence {
 public:
  /// Without a range, values and sigma may be at most this large.
  static constexpr double max_magnitude = 1e280;

  /// It is valid at every count, and nearly as narrow as it can be at `tuned_for`.
  NormalMixtureSequence(Range range, Delta delta, Samples tuned_for);
  /// For values that are subgaussian about their mean.
  NormalMixtureSequence(Sigma sigma, Delta delta, Samples tuned_for);

  void add(double value);
  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] Interval interval() const;

 private:
  Range range_;
  Delta delta_;
  double rho_;
  bool bounded_;
  /// With a range, this and the sums are on the scale [0, 1].
  double sigma_;
  std::int64_t count_ = 0;
  detail::LongSum sum_;
  double largest_ = 0;
};

/// Adapts to the variance. Constant time and memory a step.
class EmpiricalBernsteinSequence {
 public:
  EmpiricalBernsteinSequence(Range range, Delta delta);

  void add(double value);
  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] Interval interval() const;

 private:
  Range range_;
  double risk_;
  std::int64_t count_ = 0;
  detail::Forecast forecast_;
  detail::LongSum bets_;
  detail::LongSum weighted_values_;
  detail::LongSum penalties_;
};

/// Adapts to the distribution, and never widens. It keeps 16 bytes a value.
class BettingSequence {
 public:
  BettingSequence(Range range, Delta delta);

  void add(double value);
  [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(wagers_.rounds.size()); }
  /// Takes constant time for each new value, amortised. Throws std::domain_error once the interval is empty,
  /// which has probability at most delta if the values share one mean.
  [[nodiscard]] Interval interval();

 private:
  Range range_;
  detail::Forecast forecast_;
  detail::Wagers wagers_;
};

}  // namespace tailbound
