#pragma once

#include "bounds/bennett.hpp"
#include "readings/formula.hpp"
#include "readings/union_bound.hpp"

namespace tailbound::core {

struct FreedmanTail {
  static constexpr Description description{
      .name = "freedman.tail",
      .page = "freedman",
      .formula =
          "exp(-(v / b^2) h(b epsilon / v)), with v = variance, b = max_deviation, h(x) = (1 + x) ln(1 + x) "
          "- x",
      .guarantee =
          "With probability at most {value} there is a time at which the martingale is {epsilon} or more and "
          "its conditional variances add up to at most {variance}",
      .hypotheses =
          "it starts at 0, no increment exceeds {max_deviation}, and the limit on the variance was fixed "
          "beforehand"};
  static constexpr std::array parameters{nonnegative("variance").typically(1, 1000),
                                         nonnegative("max_deviation").typically(0.5, 5),
                                         real("epsilon").typically(1, 100)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& v, const R& b, const R& epsilon) {
    return tail_from_log(epsilon, Bennett::constant(v, b), -Bennett::rate(positive_part(epsilon), v, b));
  }
};

struct FreedmanLinearRadius {
  static constexpr Description description{
      .name = "freedman.linear_radius",
      .page = "freedman",
      .formula = "eta variance + ln(1 / delta) / eta",
      .guarantee = "The martingale exceeds this radius, here {value}, with probability at most {delta}",
      .hypotheses =
          "it starts at 0, {eta} was fixed beforehand, no increment exceeds 1 / {eta}, and {variance} is the "
          "realised sum of its conditional variances"};
  static constexpr std::array parameters{positive("eta").typically(0.01, 1),
                                         nonnegative("variance").typically(1, 1000), log_inverse_delta()};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& eta, const R& v, const R& risk) {
    return eta * v + risk / eta;
  }
};

}  // namespace tailbound::core
