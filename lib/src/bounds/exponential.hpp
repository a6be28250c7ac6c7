#pragma once

#include "readings/formula.hpp"
#include "solve/log_excess_inverse.hpp"
#include "special/log_excess.hpp"

namespace tailbound::core {

struct Exponential {
  static constexpr Description description{
      .name = "exponential",
      .page = "exponential",
      .formula = "I = x - ln(1 + x), with x = epsilon / mean above and -epsilon / mean below",
      .hypotheses = "the terms are independent and exponential with mean {mean}"};
  static constexpr std::array parameters{positive("mean").typically(0.25, 20)};
  static constexpr bool is_centred = true;

  struct Above {
    template <Real R>
    static R rate(const R& eps, const R& m) {
      return log_excess(eps / m);
    }

    template <Real R>
    static R deviation(const R& level, const R& m) {
      return m * log_excess_inverse(level);
    }
  };

  struct Below {
    template <Real R>
    static Condition<R> impossible(const R& eps, const R& m) {
      return m <= eps;
    }

    template <Real R>
    static R rate(const R& eps, const R& m) {
      return log_excess_below(eps, m);
    }

    template <Real R>
    static R deviation(const R& level, const R& m) {
      return m * log_excess_below_inverse(level);
    }
  };
};

}  // namespace tailbound::core
