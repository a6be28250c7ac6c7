#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <tailbound/sequences.hpp>

#include "data/betting.hpp"
#include "data/running.hpp"
#include "data/unit_scale.hpp"
#include "engine/fallback.hpp"
#include "number/environment.hpp"
#include "number/text.hpp"
#include "streams/unlisted.hpp"

namespace tailbound {
namespace {

using core::pinned;
using core::shortest;
using core::StandardEnvironment;
using core::step_down;
using core::step_up;
using core::UnitScale;

/// At least ln(2/delta). Checks both arguments.
double two_sided_risk(Range range, Delta delta) {
  const detail::Row<Range, Delta> row(detail::no_prefix, detail::Given<Range>(range),
                                      detail::Given<Delta>(delta));
  return core::evaluate_precisely(core::two_sided_risk_entry(), row)[0].real;
}

void check_in_range(double value, Range range, std::int64_t index) {
  if (range.low() <= value && value <= range.high()) return;
  throw std::domain_error("data[" + std::to_string(index) + "] is " + shortest(value) + ", but must be in [" +
                          shortest(range.low()) + ", " + shortest(range.high()) + "]");
}

double rescaled(double value, Range range, std::int64_t index) {
  check_in_range(value, range, index);
  return UnitScale(range).to_unit(value);
}

/// How far a LongSum of `count` terms may be off, relative to the sum of their magnitudes.
double summation_error(std::int64_t count) { return 0x1p-53 + static_cast<double>(count) * 0x1p-104; }

/// The interval of this radius, on the scale [0, 1], brought back to the range.
Interval around(double centre, double radius, Range range) {
  return pinned(
      UnitScale(range).trimmed(step_down(centre - radius), step_down(step_down(1 - centre) - radius)));
}

/// Nearly the rho that makes the boundary least at the count n, in units of the variance proxy.
[[gnu::noinline]] double tuned_rho(Range range, Delta delta, Samples n) {
  const StandardEnvironment environment;
  if (n.value() < 1)
    throw std::domain_error("tuned_for is " + std::to_string(n.value()) + ", but must be an integer >= 1");
  // The boundary is valid for any rho, so L is kept where this approximation is sensible.
  const double level = 2 * std::clamp(two_sided_risk(range, delta) - 0x1.62e42fefa39efp-1, 0.5, 1e30);
  return pinned(static_cast<double>(n.value()) / (level + core::logarithm(core::scaled(1 + level))));
}

constexpr Range whole_line{-NormalMixtureSequence::max_magnitude, NormalMixtureSequence::max_magnitude};

}  // namespace

NormalMixtureSequence::NormalMixtureSequence(Range range, Delta delta, Samples tuned_for)
    : range_(range), delta_(delta), rho_(tuned_rho(range, delta, tuned_for)), bounded_(true), sigma_(0.5) {}

NormalMixtureSequence::NormalMixtureSequence(Sigma sigma, Delta delta, Samples tuned_for)
    : range_(whole_line),
      delta_(delta),
      rho_(tuned_rho(whole_line, delta, tuned_for)),
      bounded_(false),
      sigma_(sigma.value()) {
  const StandardEnvironment environment;
  if (!(0 <= sigma_ && sigma_ <= max_magnitude)) {
    throw std::domain_error("sigma is " + shortest(sigma_) + ", but must be in [0, " +
                            shortest(max_magnitude) + "]");
  }
}

void NormalMixtureSequence::add(double value) {
  const StandardEnvironment environment;
  check_in_range(value, range_, count_);
  const double term = bounded_ ? UnitScale(range_).to_unit(value) : value;
  sum_.add(term);
  largest_ = std::max(largest_, std::abs(term));
  ++count_;
}

Interval NormalMixtureSequence::interval() const {
  const StandardEnvironment environment;
  if (count_ == 0) {
    return {LowerBound{bounded_ ? range_.low() : -core::infinite},
            UpperBound{bounded_ ? range_.high() : core::infinite}};
  }
  const auto n = static_cast<double>(count_);
  const double boundary = normal_mixture::radius(Variance{step_up(n)}, Rho{rho_}, delta_, Side::both).value();
  const double centre = sum_.leading / n;
  // The sum, the count and the quotient round once each. The last term covers an underflow of the quotient.
  const double centre_error =
      std::abs(centre) * 0x1p-51 + largest_ * (n * 0x1p-103) + 2 * core::smallest_double;
  const double radius = step_up(step_up(step_up(boundary / step_down(n)) * sigma_) + centre_error);
  if (bounded_) return around(centre, step_up(radius + core::rescaling_error), range_);
  return pinned(Interval{LowerBound{step_down(centre - radius)}, UpperBound{step_up(centre + radius)}});
}

EmpiricalBernsteinSequence::EmpiricalBernsteinSequence(Range range, Delta delta)
    : range_(range), risk_(two_sided_risk(range, delta)) {}

void EmpiricalBernsteinSequence::add(double value) {
  const StandardEnvironment environment;
  const double x = rescaled(value, range_, count_);
  // Rounding the complement first makes the two add up to exactly 1.
  const double complement = 1 - std::min(0.5, forecast_.open_ended_bet(risk_));
  const double bet = 1 - complement;
  const double surprise = x - forecast_.mean();
  bets_.add(bet);
  weighted_values_.add(bet * x);
  penalties_.add(surprise * surprise * (-core::logarithm(core::scaled(complement)) - bet));
  forecast_.add(x);
  ++count_;
}

Interval EmpiricalBernsteinSequence::interval() const {
  const StandardEnvironment environment;
  if (count_ == 0) return pinned(UnitScale(range_).trimmed(0, 0));
  // A radius of 1 or more leaves the whole range. Below that, the terms, the rescaling and the operations
  // here cost under 2^-47, and each of the three sums its own error.
  const double radius = (risk_ + penalties_.leading) / bets_.leading;
  return around(weighted_values_.leading / bets_.leading, radius + (0x1p-47 + 4 * summation_error(count_)),
                range_);
}

BettingSequence::BettingSequence(Range range, Delta delta)
    : range_(range), wagers_{.risk = two_sided_risk(range, delta)} {}

void BettingSequence::add(double value) {
  const StandardEnvironment environment;
  const double x = rescaled(value, range_, count());
  wagers_.rounds.push_back({x, forecast_.open_ended_bet(wagers_.risk)});
  forecast_.add(x);
}

Interval BettingSequence::interval() {
  const StandardEnvironment environment;
  const core::RuledOut shares = core::settle(wagers_, Side::both);
  return pinned(UnitScale(range_).trimmed(shares.below, shares.above));
}

}  // namespace tailbound
