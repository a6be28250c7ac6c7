// A double interval that also knows its centre, for inputs of everyday size.
//
// While nothing can underflow, overflow or cancel, one rounded value and a count of its roundings say as much
// as two ends, for a third of the work. Both the count and the range of exponents follow from the formula's
// shape, so they cost nothing at run time. Any operation that they cannot vouch for works on the ends
// instead, and the compiler drops the ends that nobody reads.
#pragma once

#include <concepts>
#include <type_traits>

#include "number/elementary.hpp"
#include "number/fast.hpp"
#include "number/real.hpp"

namespace tailbound::core {

/// Centred numbers take 0 and magnitudes from about 1e-24 to 1e24.
constexpr int everyday_reach = 80;
constexpr double everyday_most = 0x1p80;
constexpr double everyday_least = 0x1p-80;

/// The type of the counts. The proofs print the code below by running it on symbols.
template <class F>
struct CountFor {
  using Type = int;
};

/// What is known of a value's tightness without a look at both its ends. Soundness never rests on it.
enum class Vouched {
  nothing,
  /// The upper end is tight as a probability.
  as_tail,
  /// The width is below 2^-43 max(1, |x|). That leaves room to add the logarithms of the sides and events.
  as_log_tail,
  /// The width is below 2^-43 |x|.
  both_ends,
};

template <class F>
struct Centred {
  using Condition = FastCondition<F>;
  using Plain = F;
  using Count = typename CountFor<F>::Type;

  /// Past this the centre is given up. It leaves room for the roundings below the largest double.
  static constexpr int max_reach = 1000;
  static constexpr int max_roundings = 1 << 20;
  static constexpr int no_reach = 1 << 24;

  Fast<F> ends;
  /// The value is centre exp(t), with |t| <= roundings 2^-53 (1 + 2^-40).
  F centre;
  mutable Count roundings;
  /// The centre is 0 or has a magnitude in [2^-reach, 2^reach]. There is no centre if this is no_reach.
  Count reach;
  Vouched vouched = Vouched::nothing;
  /// The lanes in which that holds.
  typename F::Mask tight = F::Mask::of(true);

  Centred(const Fast<F>& interval) : Centred(interval, interval.lo, 0, no_reach) {}
  Centred(int value)
      : Centred(Fast<F>(value), static_cast<double>(value), 0,
                value == 0                    ? 0
                : -16 <= value && value <= 16 ? 4
                                              : 31) {}
  template <std::floating_point Inexact>
  Centred(Inexact) = delete;
  Centred(const Centred& other) : Centred(other.ends, other.centre, other.roundings, other.reach) {
    vouched = other.vouched;
    tight = other.tight;
  }
  Centred& operator=(const Centred&) = default;

  /// The caller has checked the reach.
  static Centred exactly(const Fast<F>& point, Count reach) { return {point, point.lo, 0, reach}; }
  static Centred around(F centre, Count roundings, Count reach, bool nonnegative) {
    // Half as many steps of 2^-52, and two more for the second order and for rounding the ends.
    const auto spread = (roundings / 2 + 2) * 0x1p-52;  // NOLINT(bugprone-integer-division)
    return {nonnegative ? Fast<F>(centre * (1 - spread), centre * (1 + spread), true)
                        : Fast<F>(fma(abs(centre), -spread, centre), fma(abs(centre), spread, centre), false),
            centre, roundings, reach};
  }
  /// A sum of terms that are not negative and have the counts of `term`. Their centres add up to `total`,
  /// with at most `depth` additions on the way from any one.
  static Centred of_sum(F total, const Centred& term, int depth) {
    const bool has_centre = term.ends.nonnegative && fits(term.roundings + depth, term.reach + depth);
    return has_centre ? around(total, term.roundings + depth, term.reach + depth, true) : Fast<F>::unknown();
  }
  static Centred infinity() { return vouching(Fast<F>::infinity(), Vouched::both_ends, F::Mask::of(true)); }
  static Centred ln2() { return {Fast<F>::ln2(), kernel::ln2_high, 1, 1}; }
  static Centred pi() { return {Fast<F>::pi(), Fast<F>::pi().lo, 1, 2}; }

  friend Centred operator-(const Centred& x) {
    if (x.reach != no_reach) return {-x.ends, -x.centre, x.roundings, x.reach};
    return vouching(-x.ends, x.vouched == Vouched::as_tail ? Vouched::nothing : x.vouched, x.tight);
  }
  friend Centred operator+(const Centred& a, const Centred& b) {
    const Count roundings = larger(a.roundings, b.roundings) + 1;
    const Count reach = larger(a.reach, b.reach) + 1;
    if (!a.ends.nonnegative || !b.ends.nonnegative || !fits(roundings, reach)) return a.ends + b.ends;
    return around(a.centre + b.centre, roundings, reach, true);
  }
  friend Centred operator-(const Centred& a, const Centred& b) {
    // A difference of two doubles is 0, or at least a unit in the last place of the smaller.
    const Count reach = larger(a.reach, b.reach) + 53;
    if (a.roundings != 0 || b.roundings != 0 || !fits(1, reach)) return a.ends - b.ends;
    return around(a.centre - b.centre, 1, reach, false);
  }
  friend Centred operator*(const Centred& a, const Centred& b) {
    return multiplies(a, b) ? joined(a.centre * b.centre, a, b) : a.ends * b.ends;
  }
  friend Centred operator/(const Centred& a, const Centred& b) {
    return multiplies(a, b) ? joined(a.centre / b.centre, a, b) : a.ends / b.ends;
  }

  friend Centred twice(const Centred& x) {
    if (!fits(x.roundings, x.reach + 1)) return Fast<F>(2) * x.ends;
    return around(x.centre + x.centre, x.roundings, x.reach + 1, x.ends.nonnegative);
  }
  friend Centred twice_less(const Centred& a, const Centred& b) {
    // The operands add up to at most 3 times the result. The fourth covers the second order.
    const Count roundings = 4 * larger(a.roundings, b.roundings) + 1;
    const Count reach = larger(a.reach, b.reach) + 1;
    if (!a.ends.nonnegative || !b.ends.nonnegative || !fits(roundings, reach))
      return Fast<F>(2) * a.ends - min(a.ends, b.ends);
    return around(abs(fma(a.centre, 2.0, -lesser_of(a.centre, b.centre))), roundings, reach, true);
  }

  friend Centred positive_part(const Centred& x) {
    if (x.ends.nonnegative) return x;
    return x.with_magnitude(positive_part(x.ends), greater_of(x.centre, 0.0));
  }
  friend Centred abs(const Centred& x) {
    return x.ends.nonnegative ? x : x.with_magnitude(abs(x.ends), abs(x.centre));
  }
  friend Centred square(const Centred& x) { return abs(x) * abs(x); }
  friend Centred sqrt(const Centred& x) {
    if (!fits(x.roundings + 1, x.reach)) return sqrt(x.ends);
    return around(sqrt(positive_part(x).centre), x.roundings + 1, x.reach / 2 + 1, true);
  }
  friend Centred log(const Centred& x) {
    if (x.roundings != 0 || x.reach > 1022) {
      const bool tight = x.vouched == Vouched::both_ends;
      return vouching(log(x.ends), tight ? Vouched::as_log_tail : Vouched::nothing, x.tight);
    }
    // Every normal double other than 1 has a logarithm of magnitude in [2^-53, 2^10].
    return around(kernel::log(x.centre), roundings_in(kernel::log_error), 54, false);
  }
  friend Centred bennett_h(const Centred& x) {
    // x h'(x) <= 2 h(x)
    const Count roundings = 2 * x.roundings + roundings_in(kernel::h_error);
    if (!fits(roundings, 2 * x.reach + 2 + underflow_room)) return bennett_h(x.ends);
    return around(kernel::entropy(positive_part(x).centre).h, roundings, 2 * x.reach + 2, true);
  }
  friend Centred bennett_h_below(const Centred& x) {
    // A relative step of d >= 2^-53 changes h(-x) by at most 40 d of itself. Stopping short of 1 is one more
    // step.
    const Count roundings = 40 * (x.roundings + 1) + roundings_in(kernel::h_error);
    if (!fits(roundings, 2 * x.reach + 2 + underflow_room)) return bennett_h_below(x.ends);
    const F at = lesser_of(positive_part(x).centre, -least_entropy_argument);
    return around(kernel::entropy(-at).h, roundings, 2 * x.reach + 2, true);
  }
  friend Centred log_excess(const Centred& x) {
    // x f'(x) <= 2 f(x)
    const Count roundings = 2 * x.roundings + roundings_in(kernel::h_error);
    if (!fits(roundings, 2 * x.reach + 2 + underflow_room)) return log_excess(x.ends);
    return around(abs(kernel::log_excess(positive_part(x).centre)), roundings, 2 * x.reach + 2, true);
  }
  friend Centred exp(const Centred& x) {
    // That is under half of what the contract allows.
    return vouching(exp(x.ends), Vouched::as_tail, x.narrow_as_logarithm(0x1p-39));
  }
  friend Centred log1p(const Centred& x) {
    // x / (1 + x) <= ln(1 + x)
    const Count roundings = x.roundings + roundings_in(kernel::log_error);
    if (!x.ends.nonnegative || !fits(roundings, x.reach + 2 + underflow_room)) return log1p(x.ends);
    return around(abs(kernel::entropy(x.centre).log1p), roundings, x.reach + 2, true);
  }

  friend Centred as_log_tail(const Centred& x) {
    return vouching(x.ends, Vouched::as_log_tail, x.narrow_as_logarithm(0x1p-44));
  }
  friend Centred as_tight_as(const Centred& united, const Centred& one) {
    Centred result = united;
    if (one.vouched >= Vouched::as_log_tail) {
      result.vouched = one.vouched;
      result.tight = one.tight;
    }
    return result;
  }
  friend Centred known_tight(const Centred& x) {
    return vouching(x.ends, Vouched::both_ends, F::Mask::of(true));
  }

  friend Centred min(const Centred& a, const Centred& b) {
    return one_of(min(a.ends, b.ends), a, b, a.tight & b.tight);
  }
  friend Centred max(const Centred& a, const Centred& b) {
    const Centred result = one_of(max(a.ends, b.ends), a, b, a.tight & b.tight);
    return a.ends.nonnegative && b.ends.nonnegative ? result.centred_at(greater_of(b.centre, a.centre), a, b)
                                                    : result;
  }

  friend Condition operator<(const Centred& a, const Centred& b) {
    return centres_decide(a, b) ? a.centre_alone() < b.centre_alone() : undecided(a.ends < b.ends);
  }
  friend Condition operator<=(const Centred& a, const Centred& b) {
    return centres_decide(a, b) ? a.centre_alone() <= b.centre_alone() : undecided(a.ends <= b.ends);
  }
  /// A branch that is not defined may hold NaN here, so an undecided condition says nothing at all.
  friend Centred select(const Condition& condition, const Centred& if_true, const Centred& if_false) {
    const Centred result = select_ends(condition, if_true, if_false);
    if (!condition.decided) return result;
    return result.centred_at(blend(condition.certain, if_true.centre, if_false.centre), if_true, if_false);
  }
  /// Claims the weaker of what the two would, which keeps the claims known at compile time. Only the claims
  /// of the two later calls are read, so their arithmetic is dropped.
  template <class First, class Second>
  static Centred either(bool is_first, const First& first, const Second& second) {
    const Centred chosen = is_first ? first() : second();
    const Centred a = first();
    const Centred b = second();
    const bool nonnegative = a.ends.nonnegative && b.ends.nonnegative;
    const Count roundings = larger(a.roundings, b.roundings);
    const Count reach = larger(a.reach, b.reach);
    if (fits(roundings, reach)) return around(chosen.centre, roundings, reach, nonnegative);
    return one_of({chosen.ends.lo, chosen.ends.hi, nonnegative}, a, b, chosen.tight);
  }

 private:
  /// Keeps the absolute error that kernel::entropy has from underflow far below a rounding.
  static constexpr int underflow_room = 80;

  Centred(const Fast<F>& interval, F middle, Count count, Count exponents)
      : ends(interval),
        centre(middle),
        roundings(count),
        reach(exponents),
        vouched(count <= 500 && exponents != no_reach ? Vouched::both_ends : Vouched::nothing) {}

  static Centred vouching(const Fast<F>& interval, Vouched what, typename F::Mask where) {
    Centred result(interval);
    result.vouched = what;
    result.tight = where;
    return result;
  }
  static Centred one_of(const Fast<F>& interval, const Centred& a, const Centred& b, typename F::Mask where) {
    return vouching(interval, a.vouched < b.vouched ? a.vouched : b.vouched, where);
  }

  static Centred select_ends(const Condition& condition, const Centred& if_true, const Centred& if_false) {
    const bool nonnegative = if_true.ends.nonnegative && if_false.ends.nonnegative;
    if (!any_lane(condition.possible)) [[likely]] {
      return one_of({if_false.ends.lo, if_false.ends.hi, nonnegative}, if_true, if_false, if_false.tight);
    }
    const auto end = [&](F when_true, F when_undecided, F when_false) {
      return blend(condition.certain, when_true, blend(condition.possible, when_undecided, when_false));
    };
    return one_of({end(if_true.ends.lo, nonnegative ? 0 : -infinite, if_false.ends.lo),
                   end(if_true.ends.hi, infinite, if_false.ends.hi), nonnegative},
                  if_true, if_false,
                  (condition.certain & if_true.tight) | (~condition.possible & if_false.tight));
  }
  /// Adds a centre that is in each lane that of a or that of b.
  [[nodiscard]] Centred centred_at(F middle, const Centred& a, const Centred& b) const {
    Centred result = *this;
    result.centre = middle;
    result.roundings = larger(a.roundings, b.roundings);
    result.reach = larger(a.reach, b.reach);
    return result;
  }

  /// Both are exact, or b is 0: only 0 has a reach of 0, and a centre has the sign of its value.
  static bool centres_decide(const Centred& a, const Centred& b) {
    return larger(a.reach, b.reach) <= max_reach && (b.reach == 0 || a.roundings + b.roundings == 0);
  }
  [[nodiscard]] Fast<F> centre_alone() const { return Fast<F>::exactly(centre); }
  static Condition undecided(const Condition& condition) {
    return {condition.certain, condition.possible, false};
  }

  /// The lanes in which the width is below twice `tolerance` times max(1, |x|).
  [[nodiscard]] typename F::Mask narrow_as_logarithm(double tolerance) const {
    if (vouched >= Vouched::as_log_tail) return tight;
    return ends.hi - ends.lo < fma(abs(ends.hi), tolerance, tolerance);
  }

  static constexpr Count larger(Count a, Count b) { return a < b ? b : a; }
  static constexpr int roundings_in(double error) { return static_cast<int>(error * 0x1p53) + 1; }
  static constexpr bool fits(Count roundings, Count reach) {
    return roundings <= max_roundings && reach <= max_reach;
  }
  static bool multiplies(const Centred& a, const Centred& b) {
    return fits(a.roundings + b.roundings + 1, a.reach + b.reach);
  }
  static Centred joined(F centre, const Centred& a, const Centred& b) {
    return around(centre, a.roundings + b.roundings + 1, a.reach + b.reach,
                  a.ends.nonnegative && b.ends.nonnegative);
  }
  [[nodiscard]] Centred with_magnitude(const Fast<F>& interval, F middle) const {
    return roundings != 0 && fits(roundings, reach) ? around(middle, roundings, reach, true)
                                                    : Centred(interval, middle, roundings, reach);
  }
};

/// An argument as a Fast or a Centred number. The caller has checked its sign and its reach.
template <class R, class F = typename R::Plain>
R argument_of(const std::type_identity_t<F>& x, bool nonnegative, int reach = everyday_reach) {
  const Fast<F> point = nonnegative ? Fast<F>::magnitude(x) : Fast<F>::exactly(x);
  if constexpr (std::same_as<R, Fast<F>>) {
    return point;
  } else {
    return R::exactly(point, reach);
  }
}

}  // namespace tailbound::core
