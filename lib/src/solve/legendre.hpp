// The best lambda in Chernoff's bound, for a convex log-MGF psi.
//
// Any lambda certifies: the rate is at least lambda eps - psi(lambda), and the deviation at a level is at
// most (level + psi(lambda)) / lambda. So the safe end of a result rests on one evaluation of psi, and not on
// the search. Tangents give the other end, which only shows that the result is tight.
//
// A LogMgf has
//   at(lambda)     a Tangent, for 0 < lambda < limit()
//   least()        the smallest lambda to try
//   limit()        the end of the range, which may be infinite
//   may_overflow   whether the range also ends where psi can no longer be evaluated
// and may have, for a search in doubles that ends after two probes,
//   cumulants(lambda)   Cumulants, for 0 < lambda < cumulants_limit()
#pragma once

#include <array>
#include <concepts>

#include "number/real.hpp"
#include "solve/refine.hpp"
#include "special/counting.hpp"

namespace tailbound::core {

template <Real R>
struct Tangent {
  R value;
  R slope;
};

/// psi and its first four derivatives, in plain doubles. Nothing rests on them.
template <class F>
struct Cumulants {
  F psi;
  F first;
  F second;
  F third;
  F fourth;
};

/// lambda eps - psi(lambda), which is concave in lambda.
template <Real R>
struct RateGoal {
  R eps;

  [[nodiscard]] R attained(const R& lambda, const Tangent<R>& psi) const { return lambda * eps - psi.value; }
  [[nodiscard]] R descent(const R& /*lambda*/, const Tangent<R>& psi) const { return psi.slope - eps; }
  static R distance(const R& left, const R& right) { return positive_part(right - left); }

  /// Of the descent.
  template <class F>
  [[nodiscard]] Expansion<F> expansion(F /*lambda*/, const Cumulants<F>& at) const {
    return {loosely(eps) - at.first, at.second, at.third * 0.5, at.fourth * (1.0 / 6), 0.0};
  }
};

/// -(level + psi(lambda)) / lambda, which is concave in -1 / lambda.
template <Real R>
struct DeviationGoal {
  R level;

  [[nodiscard]] R attained(const R& lambda, const Tangent<R>& psi) const {
    return -(positive_part(level + psi.value) / lambda);
  }
  [[nodiscard]] R descent(const R& lambda, const Tangent<R>& psi) const {
    return lambda * psi.slope - psi.value - level;
  }
  static R distance(const R& left, const R& right) { return positive_part(1 / left - 1 / right); }

  template <class F>
  [[nodiscard]] Expansion<F> expansion(F lambda, const Cumulants<F>& at) const {
    return {loosely(level) - fma(lambda, at.first, -at.psi), lambda * at.second,
            fma(lambda, at.third, at.second) * 0.5, fma(lambda, at.fourth, 2.0 * at.third) * (1.0 / 6), 0.0};
  }
};

/// Encloses the supremum of a goal. Its descent, which is minus its slope, rises with lambda.
template <Real R, class Goal, class LogMgf>
class LegendreSearch {
 public:
  LegendreSearch(const Goal& goal, const LogMgf& psi) : goal_(goal), psi_(psi), right_(psi.limit()) {}

  [[gnu::noinline]] R run(const R& start) {
    const auto [first, second] = first_probes(start);
    R lambda = upper_end(max(psi_.least(), min(lower_end(first), ceiling_ / 2)));
    for (int step = 0; step < max_steps && visit(lambda); ++step) {
      lambda = lower_end(step == 0 && certainly(left_ < second && second < ceiling_) ? second : next());
      if (!certainly(left_ < lambda && lambda < ceiling_)) break;
    }
    if (is_precise && LogMgf::may_overflow && !bracketed_ && stalled_) right_ = farthest_;
    const R most = min(tangent_bound(latest_), tangent_bound(best_));
    return hull(best_.attained, max(best_.attained, most));
  }

 private:
  static constexpr bool is_precise = std::same_as<R, Precise>;
  /// Only a kink in psi needs more than a few dozen, as it leaves nothing but bisection.
  static constexpr int max_steps = is_precise ? 400 : 100;

  struct Probe {
    R lambda = 1;
    R descent = R::unknown();
    R attained = R::unknown();
  };

  enum class Place { before, beyond, too_close_to_tell, out_of_reach };

  static bool is_finite(const R& x) { return certainly(abs(x) < R::infinity()); }

  static R tolerance() {
    if constexpr (is_precise) return wanted_accuracy<R>();
    return lower_end(wanted_accuracy<R>() / 64);
  }

  static R greatest_lambda() {
    if constexpr (is_precise) {
      return R::power_of_two(1L << 30);
    } else {
      return R::magnitude(largest_double);
    }
  }

  /// Just below the best lambda and just above it, where that can be guessed.
  [[nodiscard]] std::array<R, 2> first_probes(const R& start) const {
    if constexpr (!is_precise && requires { psi_.cumulants_limit(); }) {
      const auto guess = refine(loosely(start), loosely(psi_.cumulants_limit()), [this](auto lambda) {
        return goal_.expansion(lambda, psi_.cumulants(lambda));
      });
      return {chosen(guess * (1 - 0x1p-25)), chosen(guess * (1 + 0x1p-25))};
    } else {
      return {start, 0};
    }
  }

  [[gnu::noinline]] Place probe(const R& lambda) {
    const Tangent<R> tangent = psi_.at(lambda);
    const Probe found{lambda, goal_.descent(lambda, tangent), goal_.attained(lambda, tangent)};
    if (certainly(lower_end(best_.attained) <= lower_end(found.attained))) best_ = found;
    if (!is_finite(found.descent) || !is_finite(tangent.value)) return Place::out_of_reach;
    previous_ = latest_;
    latest_ = found;
    farthest_ = max(farthest_, lambda);
    if (certainly(found.descent < 0)) {
      left_ = lambda;
      return Place::before;
    }
    if (possibly(found.descent <= 0)) return Place::too_close_to_tell;
    right_ = ceiling_ = lambda;
    bracketed_ = true;
    return Place::beyond;
  }

  /// Returns whether the search should go on.
  bool visit(const R& lambda) {
    const Place place = probe(lambda);
    if (place == Place::out_of_reach) {
      ceiling_ = lambda;
      stalled_ = true;
      return true;
    }
    if (place != Place::too_close_to_tell)
      return !certainly(gain(latest_) <= tolerance() * lower_end(abs(latest_.attained)));
    const Probe centre = latest_;
    const R step = lambda * sqrt(tolerance());
    for (const R& near : {lower_end(positive_part(lambda - step)), lower_end(lambda + step)}) {
      if (certainly(max(left_, psi_.least()) < near && near < ceiling_)) probe(near);
    }
    latest_ = centre;
    stalled_ = true;
    return false;
  }

  /// Gallops and bisects on the exponent until the ends are within a factor of 2, and then interpolates.
  R next() {
    const R stride = stride_;
    stride_ = lower_end(square(stride));
    if (certainly(left_ <= 0)) return upper_end(max(psi_.least(), ceiling_ / stride));
    if (!bracketed_ && !stalled_) return min(left_ * stride, ceiling_ * complement(tolerance() / 4));
    stride_ = 2;
    if (certainly(2 * left_ < ceiling_)) return sqrt(left_) * sqrt(ceiling_);
    return bracketed_ ? interpolated() : ceiling_;
  }

  /// A secant step, or bisection if that leaves the bracket or the steps stop shrinking.
  R interpolated() {
    const R descent = lower_end(latest_.descent);
    const R step = (latest_.lambda - previous_.lambda) * (descent / (descent - lower_end(previous_.descent)));
    const R secant = positive_part(latest_.lambda - step);
    const R allowed = older_step_ / 2;
    const bool accepted = certainly(left_ < secant && secant < ceiling_ && abs(step) < allowed);
    const R half_width = positive_part(ceiling_ - left_) / 2;
    older_step_ = last_step_;
    last_step_ = accepted ? abs(step) : half_width;
    return accepted ? secant : left_ + half_width;
  }

  /// How far the goal's tangent at a probe rises on the way to the ends of the bracket.
  [[nodiscard]] R gain(const Probe& at) const {
    const R rightward =
        possibly(at.descent < 0) ? positive_part(-at.descent) * Goal::distance(at.lambda, right_) : 0;
    const R leftward =
        possibly(0 < at.descent) ? positive_part(at.descent) * Goal::distance(left_, at.lambda) : 0;
    return max(rightward, leftward);
  }
  [[nodiscard]] R tangent_bound(const Probe& at) const { return upper_end(at.attained + gain(at)); }

  [[no_unique_address]] IntervalsOnly<R> intervals_only_;
  const Goal& goal_;
  const LogMgf& psi_;
  /// The best lambda lies between these.
  R left_ = 0;
  R right_;
  /// No lambda is tried from here on.
  R ceiling_ = lower_end(min(right_, greatest_lambda()));
  R farthest_ = 0;
  bool bracketed_ = false;
  bool stalled_ = false;
  R stride_ = 2;
  R last_step_ = R::infinity();
  R older_step_ = R::infinity();
  Probe latest_;
  Probe previous_;
  Probe best_;
};

/// The supremum of 0 and lambda eps - psi(lambda). The search begins at `start`.
template <Real R, class LogMgf>
R legendre_rate(const LogMgf& psi, const R& eps, const R& start) {
  const RateGoal<R> goal{eps};
  return positive_part(LegendreSearch<R, RateGoal<R>, LogMgf>(goal, psi).run(start));
}

/// The inverse of that rate: the infimum of (level + psi(lambda)) / lambda.
template <Real R, class LogMgf>
R legendre_deviation(const LogMgf& psi, const R& level, const R& start) {
  const DeviationGoal<R> goal{level};
  return positive_part(-LegendreSearch<R, DeviationGoal<R>, LogMgf>(goal, psi).run(start));
}

}  // namespace tailbound::core
