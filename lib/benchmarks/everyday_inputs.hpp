// What the closed forms are timed on.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "harness.hpp"
#include "headline_formulas.hpp"

namespace tailbound::benchmarks {

/// Deviations of 0.1 to 5 standard errors, as people ask about.
struct Inputs : HeadlineParameters {
  std::vector<std::int64_t> n;
  std::vector<double> epsilon;
  std::vector<double> delta;

  explicit Inputs(std::size_t count = input_count)
      : n(counts(100, 1e6, 1, count)),
        epsilon(log_uniform(0.1, 5, 2, count)),
        delta(log_uniform(1e-9, 0.2, 3, count)) {
    for (std::size_t i = 0; i < n.size(); ++i) epsilon[i] *= 0.5 / std::sqrt(size(i));
  }
  [[nodiscard]] double size(std::size_t i) const { return static_cast<double>(n[i]); }
};

}  // namespace tailbound::benchmarks
