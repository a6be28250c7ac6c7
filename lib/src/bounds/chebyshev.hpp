#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct Chebyshev {
  static constexpr Description description{
      .name = "chebyshev",
      .page = "chebyshev",
      .formula = "B = variance / (n epsilon^2), for one side or both",
      .hypotheses = "the terms are uncorrelated, each with variance at most {variance}"};
  static constexpr std::array parameters{nonnegative("variance")};
  static constexpr bool two_sided = true;
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& v) {
    return v <= 0;
  }

  template <Real R>
  static R bound(const R& n, const R& eps, const R& v) {
    return v / (n * square(eps));
  }

  template <Real R>
  static R radius(const R& n, const R& delta, const R& v) {
    return sqrt(v / (n * delta));
  }

  template <Real R>
  static R size(const R& eps, const R& delta, const R& v) {
    return v / (delta * square(eps));
  }
};

struct SampleMeanVariance {
  static constexpr Description description{.name = "sample_mean.variance",
                                           .page = "chebyshev",
                                           .formula = "variance / n",
                                           .guarantee = "The mean of {n} terms has variance at most {value}",
                                           .hypotheses = Chebyshev::description.hypotheses};
  static constexpr std::array parameters{nonnegative("variance"), count("n")};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& v, const R& n) {
    return select(v <= 0, 0, v / n);
  }
};

}  // namespace tailbound::core
