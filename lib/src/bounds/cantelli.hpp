#pragma once

#include "bounds/chebyshev.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct Cantelli {
  static constexpr Description description{.name = "cantelli",
                                           .page = "cantelli",
                                           .formula = "B = variance / (variance + n epsilon^2)",
                                           .hypotheses = Chebyshev::description.hypotheses};
  static constexpr auto parameters = Chebyshev::parameters;
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& v) {
    return v <= 0;
  }

  template <Real R>
  static R bound(const R& n, const R& eps, const R& v) {
    return v / (v + n * square(eps));
  }

  template <Real R>
  static R radius(const R& n, const R& delta, const R& v) {
    return sqrt(v * complement(delta) / (n * delta));
  }

  template <Real R>
  static R size(const R& eps, const R& delta, const R& v) {
    return v * complement(delta) / (delta * square(eps));
  }
};

}  // namespace tailbound::core
