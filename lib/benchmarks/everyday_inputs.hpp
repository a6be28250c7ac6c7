// What the closed forms are timed on.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "harness.hpp"

namespace tailbound::benchmarks {

/// Deviations of 0.1 to 5 standard errors, as people ask about.
struct Inputs {
  std::vector<std::int64_t> n = counts(100, 1e6, 1);
  std::vector<double> epsilon = log_uniform(0.1, 5, 2);
  std::vector<double> delta = log_uniform(1e-9, 0.2, 3);
  // Not constants, so that no peer has them folded away.
  double low = 0;
  double high = 1;
  double variance = 0.1;
  double max_deviation = 1;
  double p = 0.3;
  double sigma = 2;

  Inputs() {
    for (std::size_t i = 0; i < n.size(); ++i) epsilon[i] *= 0.5 / std::sqrt(size(i));
  }
  [[nodiscard]] double size(std::size_t i) const { return static_cast<double>(n[i]); }
};

}  // namespace tailbound::benchmarks
