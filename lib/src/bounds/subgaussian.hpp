#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct Subgaussian {
  static constexpr Description description{
      .name = "subgaussian",
      .page = "subgaussian",
      .formula = "I = epsilon^2 / (2 sigma^2)",
      .hypotheses = "the terms are independent and {sigma}-subgaussian about their means"};
  static constexpr std::array parameters{nonnegative("sigma")};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& sigma) {
    return sigma <= 0;
  }

  template <Real R>
  static R rate(const R& eps, const R& sigma) {
    return square(eps / sigma) / 2;
  }

  template <Real R>
  static R deviation(const R& level, const R& sigma) {
    return sigma * sqrt(2 * level);
  }
};

}  // namespace tailbound::core
