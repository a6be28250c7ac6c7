// The upper kl limit as people compute it in plain doubles.
#pragma once

#include <algorithm>
#include <cmath>

namespace tailbound::benchmarks {

inline double plain_kl(double x, double u) {
  return (x > 0 ? x * std::log(x / u) : 0) + (x < 1 ? (1 - x) * std::log((1 - x) / (1 - u)) : 0);
}

inline double kl_limit_by_bisection(double x, double budget) {
  double low = x;
  double high = 1;
  while (high - low > 1e-6) {
    const double middle = (low + high) / 2;
    (plain_kl(x, middle) > budget ? high : low) = middle;
  }
  return high;
}

/// Starts from the lesser of two upper bounds, and stops when a cubic step leaves under 1e-12.
inline double kl_limit_by_halley(double x, double budget) {
  const double y = 1 - x;
  double u = std::min(x + std::sqrt(budget / 2), 1 - y * std::exp((x * std::log(x) - budget) / y));
  for (int steps = 0; steps < 50 && u < 1; ++steps) {
    const double excess = plain_kl(x, u) - budget;
    const double slope = (u - x) / (u * (1 - u));
    const double curvature = x / (u * u) + y / ((1 - u) * (1 - u));
    const double step = 2 * excess * slope / (2 * slope * slope - excess * curvature);
    u -= step;
    if (std::abs(step) < 1e-4 * std::min(u - x, 1 - u) || std::abs(step) < 1e-15) break;
  }
  return u;
}

}  // namespace tailbound::benchmarks
