#pragma once

#include "readings/formula.hpp"
#include "solve/log_excess_inverse.hpp"
#include "special/log_excess.hpp"

namespace tailbound::core {

struct ChiSquared {
  static constexpr Description description{
      .name = "chi_squared",
      .page = "chi_squared",
      .formula = "I = (x - ln(1 + x)) / 2, with x = epsilon above and -epsilon below",
      .hypotheses = "the terms are the squares of independent standard normal variables"};
  static constexpr std::array<Parameter, 0> parameters{};
  static constexpr bool is_centred = true;

  struct Above {
    template <Real R>
    static R rate(const R& eps) {
      return log_excess(eps) / 2;
    }

    template <Real R>
    static R deviation(const R& level) {
      return log_excess_inverse(2 * level);
    }
  };

  struct Below {
    template <Real R>
    static Condition<R> impossible(const R& eps) {
      return 1 <= eps;
    }

    template <Real R>
    static R rate(const R& eps) {
      return log_excess_below(eps, R(1)) / 2;
    }

    template <Real R>
    static R deviation(const R& level) {
      return log_excess_below_inverse(2 * level);
    }
  };
};

}  // namespace tailbound::core
