// The headline closed forms in plain doubles. They are static, as some files compile them with other flags.
#pragma once

#include <cmath>

namespace tailbound::benchmarks {

/// Not constants, so that no peer has them folded away.
struct HeadlineParameters {
  double low = 0;
  double high = 1;
  double variance = 0.1;
  double max_deviation = 1;
  double p = 0.3;
  double sigma = 2;
};

using HeadlineFormula = double (*)(const HeadlineParameters& given, double n, double epsilon_or_delta);

static inline double hoeffding_tail(const HeadlineParameters& given, double n, double epsilon) {
  const double width = given.high - given.low;
  return std::exp(-n * (2 * epsilon * epsilon / (width * width)));
}

static inline double bennett_tail(const HeadlineParameters& given, double n, double epsilon) {
  const double b = given.max_deviation;
  const double x = b * epsilon / given.variance;
  return std::exp(-n * (given.variance / (b * b) * ((1 + x) * std::log1p(x) - x)));
}

static inline double bernoulli_tail(const HeadlineParameters& given, double n, double epsilon) {
  const double a = given.p + epsilon;
  return std::exp(-n * (a * std::log(a / given.p) + (1 - a) * std::log((1 - a) / (1 - given.p))));
}

static inline double subgaussian_radius(const HeadlineParameters& given, double n, double delta) {
  return given.sigma * std::sqrt(-2 * std::log(delta) / n);
}

}  // namespace tailbound::benchmarks
