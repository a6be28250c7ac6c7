#pragma once

#include "readings/formula.hpp"
#include "special/discrete_laws.hpp"

namespace tailbound::core {

struct PoissonCount {
  static constexpr std::string_view page = "poisson_tails";
  static constexpr std::string_view hypotheses = "X is Poisson with mean {mean}";
  static constexpr std::array parameters{nonnegative("mean").typically(0.1, 1e4)};

  template <Real R>
  static PoissonLaw<R> law(const R& mean) {
    return {mean};
  }
};

}  // namespace tailbound::core
