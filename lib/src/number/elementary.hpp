// exp, log and h on intervals of doubles.
//
// exp and h are convex, so one evaluation gives both ends: the value bounds one, and its tangent the other.
#pragma once

#include "number/fast.hpp"
#include "number/kernels.hpp"

namespace tailbound::core {

template <class F>
Fast<F> exp(const Fast<F>& x) {
  // Beyond these the result is below the smallest double, or above the largest.
  const F at = lesser_of(greater_of(x.hi, -760.0), 720.0);
  const auto [mantissa, exponent] = kernel::exp(at);
  // exp(lo) >= exp(at) (1 - (at - lo))
  const F shrink = greater_of((1 - kernel::exp_error) - greater_of(at - x.lo, 0.0), 0.0);
  return {just_below(scale(mantissa * shrink, exponent)),
          just_above(scale(mantissa * (1 + kernel::exp_error), exponent)), true};
}

template <class F>
Fast<F> log(const Fast<F>& x) {
  const F high = kernel::log(greater_of(x.hi, smallest_normal));
  const F low = x.point ? high : kernel::log(x.lo);
  return {blend(smallest_normal <= x.lo, fma(abs(low), -kernel::log_error, low), -infinite),
          blend(x.hi < infinite, fma(abs(high), kernel::log_error, high), infinite), false};
}

/// The domain of kernel::entropy.
constexpr double least_entropy_argument = -1 + 0x1p-53;
constexpr double greatest_entropy_argument = 0x1p1000;

template <class F>
Fast<F> log1p(const Fast<F>& x) {
  const auto at = [](F end) {
    return kernel::entropy(lesser_of(greater_of(end, least_entropy_argument), greatest_entropy_argument))
        .log1p;
  };
  const F high = at(x.hi);
  const F low = x.point ? high : at(x.lo);
  const Fast<F> result{blend(least_entropy_argument <= x.lo,
                             fma(abs(low), -kernel::log_error, low) - smallest_normal, -infinite),
                       blend(x.hi <= greatest_entropy_argument,
                             fma(abs(high), kernel::log_error, high) + smallest_normal, infinite),
                       false};
  return x.nonnegative ? positive_part(result) : result;
}

/// Encloses h on the stretch of length `reach` that leads from `at` towards 0.
template <class F>
Fast<F> h_towards_zero(F at, F reach) {
  const auto [h, slope] = kernel::entropy(at);
  // The factor 17/16 covers the errors of the slope and the reach many times over.
  const F drop = fma(abs(slope), reach * 0x1.1p0, smallest_normal);
  return {greater_of(fma(h, 1 - kernel::h_error, -drop), 0.0), fma(h, 1 + kernel::h_error, smallest_normal),
          true};
}

template <class F>
Fast<F> bennett_h(const Fast<F>& argument) {
  const Fast<F> x = positive_part(argument);
  const F at = lesser_of(x.hi, greatest_entropy_argument);
  const Fast<F> h = h_towards_zero(at, greater_of(at - x.lo, 0.0));
  return {h.lo, blend(x.hi <= greatest_entropy_argument, h.hi, infinite), true};
}

template <class F>
Fast<F> bennett_h_below(const Fast<F>& argument) {
  const Fast<F> x = positive_part(argument);
  // h(-1) exceeds h at the least argument by under 2^-47.7, and the kernel is far within its bound there.
  const F at = lesser_of(x.hi, -least_entropy_argument);
  return h_towards_zero(-at, greater_of(at - x.lo, 0.0));
}

}  // namespace tailbound::core
