// Intervals of doubles, rounded outward with no change of rounding mode.
//
// No end is ever NaN. An operation that cannot say more returns [0, inf] or [-inf, inf], which is too wide to
// pass as tight, so the call goes on to MPFR. Formulas marked `is_centred` try centred.hpp first.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>

namespace tailbound::core {

constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr double largest_double = std::numeric_limits<double>::max();
constexpr double smallest_normal = std::numeric_limits<double>::min();
constexpr double smallest_double = std::numeric_limits<double>::denorm_min();

/// Bounds on a non-negative number that was rounded to x. Overflow saturates, and NaN gives 0 and inf.
template <class F>
F just_below(F x) {
  return predecessor(greater_of(x, smallest_double));
}
template <class F>
F just_above(F x) {
  return successor(lesser_of(x, largest_double));
}

/// Bounds on a sum of either sign that was rounded to x. A subnormal sum is exact, so 0 stays 0.
template <class F>
F sum_below(F x) {
  return greater_of(fma(abs(x), -0x1p-52, x), -infinite);
}
template <class F>
F sum_above(F x) {
  return lesser_of(fma(abs(x), 0x1p-52, x), infinite);
}

/// Where a comparison holds for all values in the intervals, and where for some.
template <class F>
struct FastCondition {
  typename F::Mask certain;
  typename F::Mask possible;
  /// The two masks are the same.
  mutable bool decided;

  FastCondition(typename F::Mask for_all, typename F::Mask for_some, bool is_decided)
      : certain(for_all), possible(for_some), decided(is_decided) {}
  FastCondition(const FastCondition& other) : FastCondition(other.certain, other.possible, other.decided) {}
  FastCondition& operator=(const FastCondition&) = default;

  friend FastCondition operator&&(const FastCondition& a, const FastCondition& b) {
    return {a.certain & b.certain, a.possible & b.possible, a.decided && b.decided};
  }
  friend FastCondition operator||(const FastCondition& a, const FastCondition& b) {
    return {a.certain | b.certain, a.possible | b.possible, a.decided && b.decided};
  }
  friend FastCondition operator!(const FastCondition& a) { return {~a.possible, ~a.certain, a.decided}; }
  /// For algorithms that steer by their values. They run on one value at a time.
  friend bool certainly(const FastCondition& a) { return all_lanes(a.certain); }
  friend bool possibly(const FastCondition& a) { return any_lane(a.possible); }
};

/// The two flags follow from a formula's shape alone, so the compiler folds every test of them away.
/// GCC 12 keeps a constant in registers only if it has a mutable member and is copied member by member.
template <class F>
struct Fast {
  using Condition = FastCondition<F>;
  using Plain = F;

  F lo;
  F hi;
  /// Neither end has its sign bit set.
  mutable bool nonnegative;
  /// The ends are the same.
  bool point;

  Fast(F low, F high, bool is_nonnegative, bool is_point = false)
      : lo(low), hi(high), nonnegative(is_nonnegative), point(is_point) {}
  Fast(const Fast& other) : Fast(other.lo, other.hi, other.nonnegative, other.point) {}
  Fast& operator=(const Fast&) = default;
  Fast(int value) : Fast(static_cast<double>(value), static_cast<double>(value), value >= 0, true) {}
  template <std::floating_point Inexact>
  Fast(Inexact) = delete;

  static Fast exactly(F x) { return {x, x, false, true}; }
  static Fast magnitude(F x) { return {abs(x), abs(x), true, true}; }
  /// Encloses a count that was rounded to x.
  static Fast rounded_count(F x) {
    const auto exact = x < 0x1p53;
    return {blend(exact, x, predecessor(x)), blend(exact, x, successor(x)), true};
  }
  static Fast of_count(std::int64_t value) {
    const Fast size = rounded_count(abs(F(static_cast<double>(value))));
    return value < 0 ? -size : size;
  }
  static Fast of_double(double value) { return exactly(value); }
  static Fast unknown() { return {-infinite, infinite, false}; }
  static Fast infinity() { return {infinite, infinite, true, true}; }
  static Fast ln2() { return {0x1.62e42fefa39efp-1, 0x1.62e42fefa39f0p-1, true}; }
  static Fast pi() { return {0x1.921fb54442d18p1, 0x1.921fb54442d19p1, true}; }

  friend Fast operator-(const Fast& x) { return {-x.hi, -x.lo, false, x.point}; }
  friend Fast operator+(const Fast& a, const Fast& b) {
    if (a.nonnegative && b.nonnegative) return outward(a.lo + b.lo, a.hi + b.hi);
    return {sum_below(a.lo + b.lo), sum_above(a.hi + b.hi), false};
  }
  friend Fast operator-(const Fast& a, const Fast& b) {
    return {sum_below(a.lo - b.hi), sum_above(a.hi - b.lo), false};
  }
  friend Fast operator*(const Fast& a, const Fast& b) {
    if (a.nonnegative && b.nonnegative) return product(a, b);
    const auto [low, high] = signed_product(a.lo, a.hi, b.lo, b.hi);
    return {low, high, false};
  }
  friend Fast operator/(const Fast& a, const Fast& b) {
    if (a.nonnegative && b.nonnegative) return quotient(a, b);
    const auto [low, high] = signed_quotient(a.lo, a.hi, b.lo, b.hi);
    return {low, high, false};
  }

  friend Fast positive_part(const Fast& x) {
    if (x.nonnegative) return {x.lo, x.hi, true};
    return {greater_of(x.lo, 0.0), greater_of(x.hi, 0.0), true};
  }
  friend Fast abs(const Fast& x) {
    if (x.nonnegative) return x;
    if (x.point) return magnitude(x.lo);
    return {greater_of(greater_of(x.lo, -x.hi), 0.0), greater_of(abs(x.lo), abs(x.hi)), true};
  }
  friend Fast min(const Fast& a, const Fast& b) {
    return {lesser_of(a.lo, b.lo), lesser_of(a.hi, b.hi), a.nonnegative && b.nonnegative};
  }
  friend Fast max(const Fast& a, const Fast& b) {
    // A tie goes to the second operand, so a non-negative one there keeps -0 out.
    if (a.nonnegative) return {greater_of(b.lo, a.lo), greater_of(b.hi, a.hi), true};
    return {greater_of(a.lo, b.lo), greater_of(a.hi, b.hi), b.nonnegative};
  }
  friend Fast square(const Fast& x) { return product(abs(x), abs(x)); }
  friend Fast sqrt(const Fast& x) {
    const Fast radicand = positive_part(x);
    return outward(sqrt(radicand.lo), sqrt(radicand.hi));
  }
  friend Fast hull(const Fast& a, const Fast& b) {
    return {lesser_of(a.lo, b.lo), greater_of(a.hi, b.hi), a.nonnegative && b.nonnegative};
  }

  friend Condition operator<(const Fast& a, const Fast& b) {
    return {a.hi < b.lo, a.lo < b.hi, a.point && b.point};
  }
  friend Condition operator<=(const Fast& a, const Fast& b) {
    return {a.hi <= b.lo, a.lo <= b.hi, a.point && b.point};
  }
  /// Where the condition is undecided, the result encloses both branches.
  friend Fast select(const Condition& condition, const Fast& if_true, const Fast& if_false) {
    const Fast otherwise =
        condition.decided ? if_false : pick(condition.possible, hull(if_true, if_false), if_false);
    return pick(condition.certain, if_true, otherwise);
  }

 private:
  struct Ends {
    F low;
    F high;
  };

  static Fast outward(F low, F high) { return {just_below(low), just_above(high), true}; }
  static Fast product(const Fast& a, const Fast& b) { return outward(a.lo * b.lo, a.hi * b.hi); }
  static Fast quotient(const Fast& a, const Fast& b) { return outward(a.lo / b.hi, a.hi / b.lo); }
  static Fast pick(typename F::Mask mask, const Fast& a, const Fast& b) {
    return {blend(mask, a.lo, b.lo), blend(mask, a.hi, b.hi), a.nonnegative && b.nonnegative};
  }

  // The signed cases reduce to the non-negative ones. They are rare, and stay out of line.
  [[gnu::noinline]] static Ends signed_product(F a_low, F a_high, F b_low, F b_high) {
    const Fast a{a_low, a_high, false};
    const Fast b{b_low, b_high, false};
    const Fast agreeing =
        max(product(positive_part(a), positive_part(b)), product(positive_part(-a), positive_part(-b)));
    const Fast opposed =
        max(product(positive_part(a), positive_part(-b)), product(positive_part(-a), positive_part(b)));
    const Fast result = agreeing - opposed;
    return {result.lo, result.hi};
  }
  [[gnu::noinline]] static Ends signed_quotient(F a_low, F a_high, F b_low, F b_high) {
    const Fast a{a_low, a_high, false};
    const Fast b{b_low, b_high, false};
    const Fast numerator = select(b < 0, -a, a);
    const Fast result =
        quotient(positive_part(numerator), abs(b)) - quotient(positive_part(-numerator), abs(b));
    return {result.lo, result.hi};
  }
};

}  // namespace tailbound::core
