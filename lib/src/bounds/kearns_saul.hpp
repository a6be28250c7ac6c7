#pragma once

#include "bounds/bernoulli.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

/// 1 / (2 Q^2) = ln(1 + gap / rare) / gap, for a coin with the chances `rare` and rare + gap, where gap > 0.
template <Real R>
R coin_steepness(const R& rare, const R& gap) {
  return log1p(gap / rare) * (1 / gap);
}

struct KearnsSaul {
  static constexpr Description description{
      .name = "kearns_saul",
      .page = "kearns_saul",
      .formula =
          "I = epsilon^2 / (2 v), with v = (1 - 2p) / (2 ln((1 - p) / p)), but v = p (1 - p) above if p >= "
          "1/2 and below if p <= 1/2",
      .hypotheses = Bernoulli::description.hypotheses};
  static constexpr auto parameters = Bernoulli::parameters;
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& p) {
    return Bernoulli::constant(p);
  }

  template <Side Towards>
  struct OneSide {
    /// 1 / (2 v). Towards the nearer end of [0, 1] the variance itself serves as v.
    template <Real R>
    static R steepness(const R& p) {
      const R gap = positive_part(Towards == Side::upper ? 1 - twice(p) : twice(p) - 1);
      return select(gap <= 0, 1 / (twice(p) * complement(p)),
                    coin_steepness(Towards == Side::upper ? p : complement(p), gap));
    }

    template <Real R>
    static R rate(const R& eps, const R& p) {
      return square(eps) * steepness(p);
    }

    template <Real R>
    static R deviation(const R& level, const R& p) {
      return sqrt(level / steepness(p));
    }
  };
  using Above = OneSide<Side::upper>;
  using Below = OneSide<Side::lower>;
};

struct SubgaussianOfBernoulli {
  static constexpr Description description{
      .name = "subgaussian.of_bernoulli",
      .page = "kearns_saul",
      .formula = "sqrt((1 - 2p) / (2 ln((1 - p) / p))); 1/2 at p = 1/2, and 0 at p = 0 or 1",
      .guarantee = "X is {value}-subgaussian about its mean",
      .hypotheses = "X is 1 with probability {p} and otherwise 0"};
  static constexpr auto parameters = Bernoulli::parameters;
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& p) {
    const R gap = abs(1 - twice(p));
    return select(Bernoulli::constant(p), 0,
                  select(gap <= 0, R(1) / 2, sqrt(1 / (2 * coin_steepness(min(p, complement(p)), gap)))));
  }
};

}  // namespace tailbound::core
