// The tail that leads away from the mean, for each of the three laws.
//
// Its terms w(j) have ratios w(j+1) / w(j) = U(j) / D(j+1), for polynomials with D(j) - U(j) = lambda + c j.
// Near the mean lambda is small and the continued fraction slow. It is then run on a law whose D is larger,
// and its source term tilts that law back, so that the number of steps does not grow with the size of the
// law.
#pragma once

#include <array>
#include <cstdint>

#include "number/elementary.hpp"
#include "special/counting.hpp"
#include "special/divergence.hpp"
#include "special/stirling.hpp"
#include "special/tail_fraction.hpp"

namespace tailbound::core {

template <Real R>
struct OutwardTail {
  Damped<R> first_term;
  /// The whole tail, over its first term.
  R ratio;

  [[nodiscard]] Damped<R> whole() const {
    return {positive_part(first_term.factor) * positive_part(ratio), first_term.exponent};
  }
};

/// This many standard deviations out, the fraction and its source are quickest together, for doubles.
constexpr double tilted_score = 4.5;

/// The lambda to run the fraction at: its own, or some standard deviations if that is more.
template <class F>
F tilted_lambda(const Fast<F>& lambda, const Fast<F>& variance) {
  return greater_of(tilted_score * sqrt(variance.lo), lambda.lo);
}
template <std::same_as<Precise> R>
R tilted_lambda(const R& lambda, const R& variance) {
  // The best score grows as the root of the number of bits.
  const R score = R::of_double(tilted_score) * sqrt(R::of_count(wanted_bits<R>()) / double_bits_wanted);
  return loosely(max(score * sqrt(variance), lambda));
}

/// U(j) is a multiple of length - j, or for an endless law a constant.
struct LinearShape {
  std::int64_t length;
  bool endless;

  template <class T>
  [[nodiscard, gnu::always_inline]] Coefficients<T> at(std::int64_t m, const std::array<T, 4>& reals) const {
    const auto& [first, slope, a_unit, g_unit] = reals;
    const T index = counted<T>(m);
    const T units = counted<T>(endless ? 1 : length - m + 1);
    return {index * (units * a_unit), times_plus(index, slope, first), units * g_unit};
  }
};

/// The ratio for U(j) = unit * (length - j), or unit alone, and D(j) = d0 + d1 j. The two slopes add up to 1.
template <Real R>
R linear_ratio(LinearShape shape, const R& unit, const R& d0, const R& d1, const R& lambda,
               const R& accuracy) {
  if (shape.length == 0) return 1;
  const R u0 = shape.endless ? unit : unit * size_of<R>(shape.length);
  const auto target = tilted_lambda(lambda, u0);
  const R tilt = chosen((target - loosely(lambda)) / loosely(d0));
  const R scale = chosen(1 / (target + 1));
  const R first = lambda + tilt * d0;
  const R c = 1 + tilt * d1;

  const R scaled_unit = scale * unit;
  const R slope = shape.endless ? c : c + unit;
  const std::array reals{scale * first, scale * slope, scaled_unit * (scale * c), scaled_unit * tilt};
  return d0 * (1 + tilt) * scale * tail_fraction(shape, reals, (first + c) / (lambda + c), accuracy);
}

/// P(X >= k) for X binomial with k + rest trials, where k >= 1, q = 1 - p and gap = k - mean >= 0.
template <Real R>
OutwardTail<R> binomial_outward(std::int64_t k, std::int64_t rest, const R& p, const R& q, const R& gap,
                                const R& accuracy = wanted_accuracy<R>()) {
  [[maybe_unused]] const IntervalsOnly<R> intervals;
  const R n = size_of<R>(k + rest);
  const auto [factor, exponent] = peak_ratio<R>(std::array{k, rest}, std::array{k + rest});
  return {{factor, exponent + kl_of_gap(gap, n * p, n * q)},
          linear_ratio({rest, false}, p, size_of<R>(k) * q, q, gap, accuracy)};
}

/// P(X >= k) if `upward`, and else P(X <= k), for X Poisson, where gap = |k - mean|.
template <Real R>
[[gnu::noinline, gnu::flatten]] OutwardTail<R> poisson_outward(std::int64_t k, bool upward, const R& any_mean,
                                                               const R& any_gap) {
  // Their signs are known, but not to the compiler.
  const R mean = positive_part(any_mean);
  const R gap = positive_part(any_gap);
  [[maybe_unused]] const IntervalsOnly<R> intervals;
  const auto [factor, exponent] = peak_ratio<R>(std::array{k}, std::array<std::int64_t, 0>{});
  const R divergence = mean * (upward ? bennett_h(gap / mean) : bennett_h_below(gap / mean));
  return {{factor, exponent + divergence},
          linear_ratio({upward ? largest_count : k, upward}, upward ? mean : R(1),
                       upward ? size_of<R>(k) : mean, R(upward ? 1 : 0), gap, wanted_accuracy<R>())};
}

/// A two-by-two table with fixed margins. Each step along the tail adds 1 to the rising cells, and takes 1
/// from the falling ones: U(j) = (falling[0] - j) (falling[1] - j) and D(j) = (rising[0] + j) (rising[1] +
/// j).
struct Table {
  std::array<std::int64_t, 2> rising;
  std::array<std::int64_t, 2> falling;
};

/// The tilt adds `extra` to the cell `tilted`, which is a rising one.
struct QuadraticShape {
  std::int64_t length;
  std::int64_t other_falling;
  std::int64_t total;
  std::int64_t tilted;
  std::int64_t extra;

  template <class T>
  [[nodiscard, gnu::always_inline]] Coefficients<T> at(std::int64_t m, const std::array<T, 3>& reals) const {
    const auto& [first, scale, scale_squared] = reals;
    const T index = counted<T>(m);
    const T u = counted<T>(length - m + 1) * counted<T>(other_falling - m + 1);
    const T c = counted<T>(total - m + 1) + counted<T>(extra);
    const T slope = counted<T>(total) + counted<T>(extra) + counted<T>(length - m + 1 + (other_falling - m));
    const T tilt = counted<T>(extra < m ? 0 : extra - m + 1) / counted<T>(tilted + m);
    return {index * c * u * scale_squared, times_plus(index * slope, scale, first), tilt * u * scale};
  }
};

/// The probability of this table or one further along, where no rising cell is 0, and both are gap >= 0 above
/// their means.
template <Real R>
[[gnu::noinline, gnu::flatten]] OutwardTail<R> hypergeometric_outward(Table table, const R& any_gap) {
  const R gap = positive_part(any_gap);
  [[maybe_unused]] const IntervalsOnly<R> intervals;
  const auto ordered = [](const std::array<std::int64_t, 2>& pair) {
    return pair[0] <= pair[1] ? pair : std::array{pair[1], pair[0]};
  };
  const auto [a, b] = ordered(table.falling);
  const auto [e, c] = ordered(table.rising);
  const std::int64_t total = a + b + c + e;
  const R n = size_of<R>(total);
  const auto [factor, exponent] =
      peak_ratio<R>(std::array{a, b, c, e, total}, std::array{c + a, c + b, e + a, e + b});
  const R upper_row = size_of<R>(c + a) / n;
  const R lower_row = size_of<R>(e + b) / n;
  const R left = size_of<R>(c + b);
  const R right = size_of<R>(e + a);
  const Damped<R> first_term{factor, exponent + (kl_of_gap(gap, upper_row * left, upper_row * right) +
                                                 kl_of_gap(gap, lower_row * right, lower_row * left))};
  if (a == 0) return {first_term, 1};

  const R lambda = gap * n;
  const auto target = tilted_lambda(lambda, size_of<R>(a) * size_of<R>(b) * n);
  // At most score * sqrt(total), as a b <= c e and e <= c.
  const auto extra =
      static_cast<std::int64_t>(roughly(chosen((target - loosely(lambda)) / loosely(size_of<R>(c)))));
  const R first = lambda + size_of<R>(c) * size_of<R>(extra);
  const R scale = lower_end(1 / (first + n + size_of<R>(extra)));
  const R limit =
      tail_fraction(QuadraticShape{a, b, total, e, extra}, std::array{scale * first, scale, square(scale)},
                    (first + n) / (lambda + n), wanted_accuracy<R>());
  return {first_term, size_of<R>(c) * (size_of<R>(e) + size_of<R>(extra)) * scale * limit};
}

}  // namespace tailbound::core
