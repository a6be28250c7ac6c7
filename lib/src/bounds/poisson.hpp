#pragma once

#include "readings/formula.hpp"
#include "solve/h_below_inverse.hpp"
#include "solve/h_inverse.hpp"

namespace tailbound::core {

struct Poisson {
  static constexpr Description description{
      .name = "poisson",
      .page = "poisson",
      .formula =
          "I = mean h(epsilon / mean) above and mean h(-epsilon / mean) below, with h(x) = (1 + x) ln(1 + x) "
          "- x",
      .hypotheses = "the terms are independent and Poisson with mean {mean}"};
  static constexpr std::array parameters{nonnegative("mean").typically(0.05, 20)};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& m) {
    return m <= 0;
  }

  struct Above {
    template <Real R>
    static R rate(const R& eps, const R& m) {
      return m * bennett_h(eps / m);
    }

    template <Real R>
    static R deviation(const R& level, const R& m) {
      return m * bennett_h_inverse(level / m);
    }
  };

  struct Below {
    template <Real R>
    static Condition<R> impossible(const R& eps, const R& m) {
      return m < eps;
    }

    template <Real R>
    static R rate(const R& eps, const R& m) {
      return m * bennett_h_below(eps / m);
    }

    template <Real R>
    static R deviation(const R& level, const R& m) {
      return min(m, m * bennett_h_below_inverse(level / m));
    }
  };
};

}  // namespace tailbound::core
