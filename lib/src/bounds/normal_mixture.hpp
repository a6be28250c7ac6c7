#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct NormalMixtureRadius {
  static constexpr Description description{
      .name = "normal_mixture.radius",
      .page = "normal_mixture",
      .formula =
          "sqrt((V + rho) (2 ln(1/delta) + ln(1 + V/rho))) for both sides, and "
          "sqrt(2 (V + rho) ln(1 + sqrt(1 + V/rho) / (2 delta))) for one, where V = variance",
      .guarantee =
          "Except with probability {delta}, the sum at no time {deviation} by more than this boundary, "
          "which is {value} at a total variance proxy of {variance}",
      .hypotheses = "each term is subgaussian given the past, and rho = {rho} was fixed beforehand"};
  static constexpr std::array parameters{nonnegative("variance").typically(1, 1e6),
                                         positive("rho").typically(0.1, 1e4), delta().typically(1e-9, 0.2),
                                         side()};
  static constexpr bool takes_delta_and_log = true;
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& v, const R& rho, const DeltaAndLog<R>& delta, Side side) {
    const auto level = [&] { return delta.log_inverse + log1p(v / rho) / 2; };
    const auto radius = [&](const R& exponent) { return known_tight(sqrt(2 * (v + rho) * exponent)); };
    if (side == Side::both) return radius(level());
    // This form cannot overflow, and costs an exponential and two logarithms more.
    const auto far = [&] { return radius(positive_part(level() + log(R(1) / 2 + exp(-level())))); };
    const R scaled_delta = square(R(1 << 30)) * delta.value;
    return select_rarely(scaled_delta < 1, far, radius(log1p(sqrt(1 + v / rho) / 2 / delta.value)));
  }
};

}  // namespace tailbound::core
