#pragma once

#include "bounds/hoeffding.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

/// Hoeffding's bound on a sum of martingale increments with known widths.
struct BoundedIncrements {
  static constexpr std::string_view formula = "min(1, exp(-2 epsilon^2 / sum of widths^2)) on one side";
  static constexpr std::array parameters{list(nonnegative("widths").typically(0.1, 2)),
                                         real("epsilon").typically(0.1, 5), side()};
  static constexpr auto outputs = upper_probability;
  static constexpr std::size_t prepared = 1;
  static constexpr bool is_centred = true;

  template <Real R>
  static Widths<R> prepare(const Values<R>& widths) {
    return {sum([](const R& width) { return square(width); }, widths)};
  }

  template <Real R>
  static R value(const Widths<R>& widths, const R& epsilon, Side side) {
    return widths.tail(epsilon, positive_part(epsilon), side);
  }
};

struct AzumaTail : BoundedIncrements {
  static constexpr Description description{
      .name = "azuma.tail",
      .page = "azuma",
      .formula = formula,
      .guarantee = "The martingale {deviation} by {epsilon} or more with probability at most {value}",
      .hypotheses =
          "each increment lies in an interval, known before it, whose length is its entry of {widths} (2c if "
          "its size is at most c)"};
};

}  // namespace tailbound::core
