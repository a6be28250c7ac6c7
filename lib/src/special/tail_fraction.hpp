// A tail divided by its first term, as a continued fraction with a source term. See docs/bounds/binomial.md.
//
//   P(m+1) = b(m) P(m) + a(m) P(m-1)                        P(0) = 1, P(1) = b(0)
//   Q(m+1) = b(m) Q(m) + a(m) Q(m-1) + g(1) g(2) ... g(m)   Q(0) = 0, Q(1) = 1
//
// No coefficient is negative. The limit of Q / P lies between two successive quotients, apart from the terms
// still to come from the source, which are at most slack * g(1) ... g(m) / P(m+1).
//
// A Shape has the `length` after which a(m) and g(m) vanish, and `at(m, reals)`, which gives the
// coefficients. Each is a sum of products of counts with one of the reals, and takes at most 12 roundings.
// reals[0] is b(0).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "number/fast.hpp"
#include "number/precise.hpp"
#include "special/counting.hpp"

namespace tailbound::core {

template <class T>
struct Coefficients {
  T a;
  T b;
  T g;
};

// The recurrence runs on Precise numbers, and on plain doubles whose errors are counted afterwards.
template <class T>
T times_plus(const T& a, const T& b, const T& c) {
  if constexpr (std::same_as<T, Precise>) {
    return a * b + c;
  } else {
    return fma(a, b, c);
  }
}

template <class T>
T counted(std::int64_t count) {
  if constexpr (std::same_as<T, Precise>) {
    return T::of_count(count);
  } else {
    return static_cast<double>(count);
  }
}

template <class T>
bool may_be_at_most(const T& a, const T& b) {
  if constexpr (std::same_as<T, Precise>) {
    return possibly(a <= b);
  } else {
    return any_lane(a <= b);
  }
}

template <class T>
struct Convergents {
  T previous;
  T latest;
  T remainder;
  std::int64_t steps;
};

/// Where it stops affects the width of the enclosure, but not its truth.
template <class T, std::size_t Size, class Shape>
Convergents<T> converge(const Shape& shape, const std::array<T, Size>& reals, const T& slack,
                        const T& accuracy, std::int64_t max_steps) {
  constexpr int steps_between_checks = 4;
  const std::int64_t last = shape.length < max_steps ? shape.length : max_steps;
  T p0 = counted<T>(1);
  T p1 = reals[0];
  T q0 = counted<T>(0);
  T q1 = counted<T>(1);
  T source = counted<T>(1);
  std::int64_t m = 0;
  const auto step = [&] {
    const auto [a, b, g] = shape.at(++m, reals);
    source = source * g;
    const T p2 = times_plus(b, p1, a * p0);
    const T q2 = times_plus(b, q1, times_plus(a, q0, source));
    p0 = p1, p1 = p2, q0 = q1, q1 = q2;
  };
  while (m + steps_between_checks < last) {
#pragma GCC unroll 4
    for (int i = 0; i < steps_between_checks; ++i) step();
    const T cross = q1 * p0;
    if (may_be_at_most(times_plus(slack * source, p0, abs(cross - q0 * p1)), accuracy * cross)) {
      return {q0 / p0, q1 / p1, slack * source / p1, m};
    }
  }
  while (m < last) step();
  if (m == shape.length) return {q1 / p1, q1 / p1, counted<T>(0), m};
  return {q0 / p0, q1 / p1, slack * source / p1, m};
}

/// The limit of Q / P, for coefficients scaled so that b(0) is near 1.
template <class F, std::size_t Size, class Shape>
Fast<F> tail_fraction(const Shape& shape, const std::array<Fast<F>, Size>& reals, const Fast<F>& slack,
                      const Fast<F>& accuracy) {
  // With so few steps nothing overflows, and with b(0) so large, underflow costs far less than a rounding.
  constexpr std::int64_t max_steps = 80;
  constexpr double least_first = 0x1p-20;
  constexpr double negligible = 0x1p-200;
  F relative_width = 0.0;
  const auto high_end = [&](const Fast<F>& x) {
    relative_width = greater_of(relative_width, lesser_of((x.hi - x.lo) / (x.lo + negligible), infinite));
    return x.hi;
  };
  const auto plain = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{high_end(reals[Index])...};
  }
  (std::make_index_sequence<Size>());
  const auto [previous, latest, remainder, steps] = converge(shape, plain, slack.hi, accuracy.hi, max_steps);
  // P and Q are sums of products of at most steps + 1 coefficients. Each step adds up to 15 roundings to
  // both.
  const F error = fma(relative_width, 0x1.1p0, 0x1p-48) * static_cast<double>(steps + 2);
  const F high = greater_of(previous, latest) + remainder;
  const auto valid = (error < 0x1p-6) & (least_first < reals[0].lo) & (0.0 < latest) & (high < infinite);
  const F low = lesser_of(previous, latest);
  return {blend(valid, fma(low, -error, low), 0.0), blend(valid, fma(high, error, high), infinite), true};
}

template <std::size_t Size, class Shape>
Precise tail_fraction(const Shape& shape, const std::array<Precise, Size>& reals, const Precise& slack,
                      const Precise& accuracy) {
  const std::int64_t max_steps = 4 * wanted_bits<Precise>();
  const auto found = converge(shape, reals, slack, accuracy, max_steps);
  return hull(found.previous, found.latest) + hull(0, found.remainder);
}

}  // namespace tailbound::core
