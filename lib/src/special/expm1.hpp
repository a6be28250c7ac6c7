// exp(x) - 1 and exp(x) - 1 - x, free of cancellation.
#pragma once

#include <array>
#include <tailbound/expression.hpp>

#include "number/fast.hpp"
#include "number/kernels.hpp"
#include "number/precise.hpp"

namespace tailbound::core {

namespace kernel {

/// Bounds the relative errors of exp_remainders, the roundings that apply it included.
constexpr double expm1_error = 0x1p-48;
constexpr double greatest_expm1_argument = 700;

/// 1 / (k + 2)!
constexpr auto exp_excess_coefficients = [] {
  std::array<double, 17> coefficients{};
  double factorial = 1;
  for (std::size_t k = 0; k < coefficients.size(); ++k) {
    factorial *= static_cast<double>(k + 2);
    coefficients[k] = 1 / factorial;
  }
  return coefficients;
}();

template <class F>
struct ExpRemainders {
  F expm1;
  /// exp(x) - 1 - x. Underflow adds an absolute error below 2^-1022.
  F excess;
};

/// For a finite x <= greatest_expm1_argument.
template <class F>
ExpRemainders<F> exp_remainders(F x) {
  const F series = x * x * polynomial<exp_excess_coefficients>(x);
  const auto [mantissa, exponent] = exp(greater_of(x, -64.0));
  const F difference = scale(mantissa, exponent) - 1.0;
  const auto near_zero = abs(x) <= 1.0;
  return {blend(near_zero, x + series, difference), blend(near_zero, series, difference - x)};
}

}  // namespace kernel

template <class F>
struct FastExpRemainders {
  Fast<F> expm1;
  Fast<F> excess;
};

/// Both from one evaluation, at the upper end. The slopes are exp(x) and expm1(x).
template <class F>
FastExpRemainders<F> exp_remainders(const Fast<F>& x) {
  const F at = greater_of(lesser_of(x.hi, kernel::greatest_expm1_argument), -largest_double);
  const auto [value, excess] = kernel::exp_remainders(at);
  const auto in_range = x.hi <= kernel::greatest_expm1_argument;
  // The factor 17/16 covers the errors of the slopes and the width.
  const F width = greater_of(at - x.lo, 0.0) * 0x1.1p0;
  const F error = fma(abs(value), kernel::expm1_error, smallest_normal);
  const Fast<F> expm1{greater_of(value - fma(greater_of(value + 1.0, 1.0), width, error), -1.0),
                      blend(in_range, value + error, infinite), false};
  // On the way down the excess drops while x > 0, and rises while x < 0, where |expm1(x)| <= min(|x|, 1).
  const F drop = fma(greater_of(value, 0.0), width, smallest_normal);
  const F rise = fma(lesser_of(greater_of(-x.lo, 0.0), 1.0), width, smallest_normal);
  return {x.nonnegative ? positive_part(expm1) : expm1,
          {greater_of(fma(excess, 1 - kernel::expm1_error, -drop), 0.0),
           blend(in_range, fma(excess, 1 + kernel::expm1_error, rise), infinite), true}};
}

template <class F>
Fast<F> expm1(const Fast<F>& x) {
  return exp_remainders(x).expm1;
}

/// exp(x) - 1 - x
template <class F>
Fast<F> exp_excess(const Fast<F>& x) {
  return exp_remainders(x).excess;
}

Precise expm1(const Precise& x);
Precise exp_excess(const Precise& x);
Expression exp_excess(const Expression& x);

}  // namespace tailbound::core
