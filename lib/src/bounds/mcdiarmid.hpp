#pragma once

#include "bounds/azuma.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct McDiarmidTail : BoundedIncrements {
  static constexpr Description description{
      .name = "mcdiarmid.tail",
      .page = "mcdiarmid",
      .formula = formula,
      .guarantee = "The function {deviation} by {epsilon} or more with probability at most {value}",
      .hypotheses =
          "its inputs are independent, and changing one moves it by at most that input's entry of {widths}"};
};

}  // namespace tailbound::core
