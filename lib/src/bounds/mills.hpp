#pragma once

#include "bounds/gaussian.hpp"
#include "readings/formula.hpp"
#include "solve/normal_inverse.hpp"

namespace tailbound::core {

struct Mills : NormalTerms<MillsCurve> {
  static constexpr Description description{
      .name = "mills",
      .page = "mills",
      .formula = "B = exp(-u^2 / 2) / (u sqrt(2 pi)), with u = epsilon sqrt(n) / sigma",
      .hypotheses = hypotheses};
};

struct GaussianChebyshevRatio {
  static constexpr Description description{.name = "gaussian.chebyshev_ratio",
                                           .page = "mills",
                                           .formula = "u exp(-u^2 / 2) / sqrt(2 pi)",
                                           .guarantee =
                                               "At {u} standard errors, Mills's bound is at most {value} "
                                               "times Chebyshev's, before either is capped at 1",
                                           .hypotheses = ""};
  static constexpr std::array parameters{nonnegative("u")};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& u) {
    return known_tight(times_exp(u * (1 / sqrt(2 * R::pi())), -(square(u) / 2)));
  }
};

}  // namespace tailbound::core
