// Inverses that have no closed form, in plain doubles.
#pragma once

#include <algorithm>
#include <cmath>

namespace tailbound::benchmarks {

/// A function's value and first two derivatives.
struct Expansion {
  double value;
  double slope;
  double curvature;
};

/// Halley's iteration for a root. It stops when a cubic step leaves about 1e-12 of it.
template <class Expand>
double halley(double x, Expand expand) {
  for (int steps = 0; steps < 50; ++steps) {
    const auto [value, slope, curvature] = expand(x);
    const double step = 2 * value * slope / (2 * slope * slope - value * curvature);
    x -= step;
    if (std::abs(step) < 1e-4 * std::abs(x)) break;
  }
  return x;
}

/// The x > 0 with (1 + x) ln(1 + x) - x = y.
inline double inverse_of_h(double y) {
  return halley(std::sqrt(2 * y) + y / 3, [y](double x) {
    const double logarithm = std::log1p(x);
    return Expansion{(1 + x) * logarithm - x - y, logarithm, 1 / (1 + x)};
  });
}

/// The x > 0 with x - ln(1 + x) = y.
inline double excess_above(double y) {
  return halley(std::sqrt(2 * y) + 2 * y / 3, [y](double x) {
    const double inverse = 1 / (1 + x);
    return Expansion{x - std::log1p(x) - y, x * inverse, inverse * inverse};
  });
}

/// The s < 0 with exp(s) - 1 - s = y.
inline double log_excess_below(double y) {
  return halley(y < 1 ? -std::sqrt(2 * y) - y / 3 : -1 - y, [y](double s) {
    const double growth = std::expm1(s);
    return Expansion{growth - s - y, growth, 1 + growth};
  });
}

/// Solves for s = ln(u / x), as u may be tiny. It starts from the greater of two lower bounds.
inline double kl_lower_limit(double x, double budget) {
  const double y = 1 - x;
  const double gap = std::sqrt(2 * std::min(x, 0.25) * budget);
  const double far = (y * std::log(y) - budget) / x;
  const auto expand = [=](double s) {
    const double u = x * std::exp(s);
    const double odds = u / (1 - u);
    return Expansion{y * std::log(y / (1 - u)) - x * s - budget, y * odds - x, y * odds / (1 - u)};
  };
  return x * std::exp(halley(gap < x ? std::max(far, std::log1p(-gap / x)) : far, expand));
}

}  // namespace tailbound::benchmarks
