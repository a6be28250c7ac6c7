#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct Hoeffding {
  static constexpr Description description{
      .name = "hoeffding",
      .page = "hoeffding",
      .formula = "I = 2 epsilon^2 / (high - low)^2",
      .hypotheses = "the terms are independent and lie in [{low}, {high}]",
      .requirement = "low <= high"};
  static constexpr std::array parameters{real("low").typically(-1, 0), real("high").typically(0.5, 2)};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> holds(const R& low, const R& high) {
    return low <= high;
  }

  template <Real R>
  static Condition<R> constant(const R& low, const R& high) {
    return high <= low;
  }

  template <Real R>
  static R rate(const R& eps, const R& low, const R& high) {
    return 2 * square(eps / positive_part(high - low));
  }

  template <Real R>
  static R deviation(const R& level, const R& low, const R& high) {
    return positive_part(high - low) * sqrt(level / 2);
  }
};

}  // namespace tailbound::core
