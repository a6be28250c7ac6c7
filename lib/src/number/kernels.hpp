// exp, log and h on plain doubles, with bounds on their relative errors.
//
// They are straight-line code over a type F of doubles, rounded to nearest, so that the same source runs on
// vectors and can be printed for a proof.
#pragma once

#include <array>
#include <cstddef>

namespace tailbound::core::kernel {

/// Each bound also covers the few roundings that apply it, in elementary.hpp.
constexpr double exp_error = 0x1p-49;
constexpr double log_error = 0x1p-49;
constexpr double h_error = 0x1p-47;

constexpr double ln2_high = 0x1.62e42fefa39efp-1;
constexpr double ln2_low = 0x1.abc9e3b39803fp-56;
constexpr double log2_e = 0x1.71547652b82fep0;

/// Minimax for exp(r) on |r| <= 0.3467.
constexpr std::array exp_coefficients{0x1p0,
                                      0x1p0,
                                      0x1.ffffffffffed1p-2,
                                      0x1.555555555078cp-3,
                                      0x1.5555555589341p-5,
                                      0x1.11111125bf59bp-7,
                                      0x1.6c16c0c7d1747p-10,
                                      0x1.a0198d2d4098bp-13,
                                      0x1.a01b7ce678bb8p-16,
                                      0x1.72e94c78854ddp-19,
                                      0x1.270774a70764ap-22};

/// Minimax for (2 atanh(s) - 2s) / s^3 in z = s^2 <= 0.0295.
constexpr std::array atanh_coefficients{0x1.5555555555558p-1, 0x1.9999999995239p-2, 0x1.2492492e0c875p-2,
                                        0x1.c71c62bf42ed4p-3, 0x1.7462bfebe8471p-3, 0x1.39fce62a80fc1p-3,
                                        0x1.2b6a94c8ac989p-3};

/// Horner's rule on the coefficients First, First + Stride, ...
template <const auto& Coefficients, std::size_t First = 0, std::size_t Stride = 1, class F>
F horner(F x) {
  constexpr double coefficient = Coefficients[First];
  if constexpr (First + Stride >= Coefficients.size()) {
    return coefficient;
  } else {
    return fma(horner<Coefficients, First + Stride, Stride>(x), x, coefficient);
  }
}

/// The even and odd halves run side by side, which halves the latency.
template <const auto& Coefficients, class F>
F polynomial(F x) {
  const F x2 = x * x;
  return fma(horner<Coefficients, 1, 2>(x2), x, horner<Coefficients, 0, 2>(x2));
}

template <class F>
struct Scaled {
  F mantissa;
  F exponent;
};

/// exp(x) = mantissa 2^exponent, for |x| <= 800.
template <class F>
Scaled<F> exp(F x) {
  constexpr double rounder = 0x1.8p52;
  const F k = fma(x, log2_e, rounder) - rounder;
  const F r = fma(k, -ln2_low, fma(k, -ln2_high, x));
  return {polynomial<exp_coefficients>(r), k};
}

/// ln(2^k (1 + f)) = k ln 2 + 2s + tail, where s = f / (2 + f).
template <class F>
struct Logarithm {
  F s;
  F tail;
  F value;
};

template <class F>
Logarithm<F> reduced_log(F k, F f) {
  const F s = f / (2.0 + f);
  const F z = s * s;
  const F tail = (s * z) * polynomial<atanh_coefficients>(z);
  return {s, tail, fma(k, ln2_high, s + s) + tail};
}

/// For a positive normal y.
template <class F>
F log(F y) {
  const auto [k, m] = split_exponent(y);
  return reduced_log(k, m - 1.0).value;
}

template <class F>
struct Entropy {
  F h;
  F log1p;
};

/// h(x) and its derivative ln(1 + x), for -1 < x <= 2^1000. Underflow adds an absolute error below 2^-1022.
template <class F>
Entropy<F> entropy(F x) {
  const F y = 1.0 + x;
  const auto [k, m] = split_exponent(y);
  const auto near_zero = same(k, 0.0);
  const Logarithm<F> log = reduced_log(k, blend(near_zero, x, m - 1.0));
  // Near zero, (1 + x) 2s - x = x s, which removes the cancellation.
  return {blend(near_zero, fma(y, log.tail, x * log.s), fma(y, log.value, -x)), log.value};
}

/// x - ln(1 + x), for 0 <= x <= 2^1000. It is as accurate as h.
template <class F>
F log_excess(F x) {
  const auto [k, m] = split_exponent(1.0 + x);
  const auto near_zero = same(k, 0.0);
  const Logarithm<F> log = reduced_log(k, blend(near_zero, x, m - 1.0));
  // Near zero, x - 2s = x s.
  return blend(near_zero, fma(x, log.s, -log.tail), x - log.value);
}

}  // namespace tailbound::core::kernel
