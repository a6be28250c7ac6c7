// Where counts meet real numbers, and what an algorithm needs to steer by.
#pragma once

#include <cstdint>
#include <limits>

#include "number/fast.hpp"
#include "number/precise.hpp"
#include "number/real.hpp"

namespace tailbound::core {

constexpr std::int64_t largest_count = std::numeric_limits<std::int64_t>::max();
/// Doubles hold every count below this.
constexpr std::int64_t exact_counts = std::int64_t{1} << 53;

/// For a count that is not negative.
template <Real R>
R size_of(std::int64_t count) {
  if constexpr (std::same_as<R, Precise>) {
    return R::of_count(count);
  } else {
    return R::rounded_count(static_cast<double>(count));
  }
}

template <Real R>
Condition<R> decided(bool holds) {
  return R(holds ? 0 : 1) <= 0;
}

/// A double near x, for choices that no proof depends on.
template <class F>
double roughly(const Fast<F>& x) {
  return x.lo.first();
}
double roughly(const Precise& x);

/// A number near x with cheaper arithmetic, and the way back to a single non-negative R. Any outcome must do.
template <class F>
F loosely(const Fast<F>& x) {
  return x.lo;
}
template <class F>
Fast<F> chosen(const F& x) {
  return Fast<F>::magnitude(x);
}
template <class F>
double roughly(const F& loose) {
  return loose.first();
}
Precise loosely(const Precise& x);
Precise chosen(const Precise& x);

template <class F>
Fast<F> lower_end(const Fast<F>& x) {
  return {x.lo, x.lo, x.nonnegative, true};
}

template <class F>
Fast<F> upper_end(const Fast<F>& x) {
  return {x.hi, x.hi, x.nonnegative, true};
}

constexpr int double_bits_wanted = 41;

/// The bits of relative accuracy that a series or a search aims for.
template <Real R>
long wanted_bits() {
  if constexpr (std::same_as<R, Precise>) {
    return WorkingPrecision::bits() - 16;
  } else {
    return double_bits_wanted;
  }
}

/// 2^-wanted_bits
template <Real R>
R wanted_accuracy() {
  if constexpr (std::same_as<R, Precise>) {
    return R::power_of_two(-wanted_bits<R>());
  } else {
    return R::magnitude(1.0 / (std::int64_t{1} << double_bits_wanted));
  }
}

/// While it lives, Precise numbers stay intervals: a long loop would make rationals grow without use.
template <Real R>
struct IntervalsOnly {};
template <>
struct IntervalsOnly<Precise> {
  WorkingPrecision precision{WorkingPrecision::bits(), false};
};

/// A count that is not negative, as the sum of two that doubles hold. The rest is 0 if it can be.
struct SplitCount {
  std::int64_t rest;
  std::int64_t bulk;
};
[[gnu::always_inline]] constexpr SplitCount split(std::int64_t count) {
  const std::int64_t rest = count < exact_counts ? 0 : count % 1024;
  return {rest, count - rest};
}

/// For a part of a split count.
template <Real R>
R exact_part(std::int64_t part) {
  if constexpr (std::same_as<R, Precise>) {
    return R::of_count(part);
  } else {
    return R::magnitude(static_cast<double>(part));
  }
}

/// x - n p, for p >= 0. The product is not rounded, so the difference keeps its digits.
template <class F>
Fast<F> minus_multiple(const Fast<F>& x, std::int64_t n, const Fast<F>& p) {
  const auto less = [&p](const Fast<F>& from, std::int64_t part) -> Fast<F> {
    const F factor = -static_cast<double>(part);
    return {sum_below(fma(factor, p.hi, from.lo)), sum_above(fma(factor, p.lo, from.hi)), false};
  };
  const auto [rest, bulk] = split(n);
  return rest == 0 ? less(x, bulk) : less(less(x, bulk), rest);
}
Precise minus_multiple(const Precise& x, std::int64_t n, const Precise& p);

/// k - n p, which keeps its digits for a k of any size.
template <Real R>
R count_minus_multiple(std::int64_t k, std::int64_t n, const R& p) {
  const auto [rest, bulk] = split(k);
  const R gap = minus_multiple(exact_part<R>(bulk), n, p);
  return rest == 0 ? gap : gap + exact_part<R>(rest);
}

/// What a search knows of a count. Unlike an interval of doubles, it can hold any one count.
template <Real R>
struct CountRange {
  std::int64_t least;
  std::int64_t most;
  /// The count may, or must, be above the largest.
  bool may_exceed = false;
  bool exceeds = false;

  operator R() const {
    return exceeds ? R::infinity() : hull(size_of<R>(least), may_exceed ? R::infinity() : size_of<R>(most));
  }
};

constexpr std::int64_t undecided_count = -1;

/// The ceiling of n x >= 0, which must be a count; or undecided_count if x is too wide to tell.
template <class F>
std::int64_t ceil_of_multiple(std::int64_t n, const Fast<F>& x) {
  const F factor = static_cast<double>(n);
  const auto at = [factor](F end) {
    // Rounding never passes an integer, but it may come down to one.
    const F whole = ceil(factor * end);
    return blend(0.0 < fma(factor, end, -whole), whole + 1.0, whole).first();
  };
  const double ceiling = at(x.hi);
  const double too_large = n == 1 ? 0x1p63 : 0x1p53;
  if (n >= exact_counts || ceiling >= too_large || ceiling != at(x.lo)) return undecided_count;
  return static_cast<std::int64_t>(ceiling);
}
std::int64_t ceil_of_multiple(std::int64_t n, const Precise& x);

}  // namespace tailbound::core
