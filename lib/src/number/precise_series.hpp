// Power series in which each coefficient is the last one times a ratio of small integers.
#pragma once

#include "number/precise.hpp"

namespace tailbound::core {

/// Coefficient n over coefficient n - 1. The first coefficient is 1.
struct CoefficientRatio {
  unsigned long above;
  unsigned long below;
};
using Series = CoefficientRatio (*)(unsigned long n);

/// Encloses the sum S, to about 2^-accuracy and the working precision, for an x no wider than 1. It needs
///   - for x >= 0: once a term is below half the last, so is each later one;
///   - for x < 0: the terms shrink until they are below 2^-(accuracy + 3), and each bounds the rest;
///   - 0 <= dS/dx <= max(1, S / 2) on x.
Precise sum_series(Series series, const Precise& x, long accuracy);

}  // namespace tailbound::core
