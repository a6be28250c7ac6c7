// The logarithm of the standard normal upper tail.
#pragma once

#include <array>

#include "number/centred.hpp"
#include "number/fast.hpp"
#include "number/kernels.hpp"
#include "number/precise.hpp"

namespace tailbound::core {

namespace kernel {

/// normal_tail(u).depth is within this times (1 + depth), the roundings that apply the bound included.
constexpr double normal_tail_error = 0x1p-47;

/// Chebyshev interpolation of exp(u^2 / 2) Q(u) / t in 2t - 1, where t = 5 / (u + 5) and Q is the upper tail.
constexpr std::array normal_tail_coefficients{
    0x1.3b0fbcb4c77bbp-3,   0x1.108a698eca1adp-3,   0x1.95c11dc6c5ec1p-4,   0x1.00d8ab2d2acc1p-4,
    0x1.0e5e8ee57f456p-5,   0x1.c4f9d54782972p-7,   0x1.1090aa6ad3587p-8,   0x1.39e0d8643e88bp-11,
    -0x1.4ea6a07f0d19bp-13, -0x1.c918257360b87p-14, -0x1.8e72cdb76913bp-17, 0x1.4df26b8adfb81p-17,
    0x1.bf9b419f794adp-19,  -0x1.ab2b662b33675p-21, -0x1.28103f2f1753bp-21, 0x1.1cd84e4b020e1p-24,
    0x1.6874381c5b860p-24,  -0x1.f2152f91844b0p-28, -0x1.8882fc4bd4acep-27, 0x1.1e02b944bc645p-30,
    0x1.0ffb92dda442ap-30,  -0x1.da4b4d39f3d60p-34};

constexpr double greatest_normal_argument = 0x1p500;

template <class F>
struct NormalTail {
  /// exp(u^2 / 2) Q(u)
  F scaled;
  /// -ln Q(u)
  F depth;
};

/// For 0 <= u <= greatest_normal_argument.
template <class F>
NormalTail<F> normal_tail(F u) {
  const F t = 5.0 / (u + 5.0);
  const F scaled = t * polynomial<normal_tail_coefficients>(fma(t, 2.0, -1.0));
  return {scaled, fma(u * 0.5, u, -log(scaled))};
}

}  // namespace kernel

/// ln Q(max(x, 0)). Its slope is above -(x + 1), so one evaluation gives both ends.
template <class F>
Fast<F> log_normal_tail(const Fast<F>& argument) {
  const Fast<F> x = positive_part(argument);
  const F at = lesser_of(x.hi, kernel::greatest_normal_argument);
  const F depth = kernel::normal_tail(at).depth;
  const F error = fma(depth, kernel::normal_tail_error, kernel::normal_tail_error);
  // The factor 17/16 covers the roundings of the slope and the width.
  const F drop = fma(fma(at, 0x1.1p0, 0x1.1p0), greater_of(at - x.lo, 0.0), error);
  return {blend(x.hi <= kernel::greatest_normal_argument, -(depth + error), -infinite),
          lesser_of(drop - depth, 0.0), false};
}

template <class F>
Centred<F> log_normal_tail(const Centred<F>& x) {
  return log_normal_tail(x.ends);
}

Precise log_normal_tail(const Precise& argument);

}  // namespace tailbound::core
