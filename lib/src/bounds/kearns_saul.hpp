#pragma once

#include "bounds/bernoulli.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

/// 2 Q(p)^2 = (q - p) / ln(q / p), for p other than 0, 1/2 and 1.
template <Real R>
R twice_coin_proxy(const R& p) {
  const R gap = abs(1 - twice(p));
  return gap / log1p(gap / select(twice(p) <= 1, p, complement(p)));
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
  static constexpr std::size_t prepared = 1;

  /// With 2 v for each side.
  template <Real R>
  struct Coin {
    R p;
    R above;
    R below;
  };

  /// Towards the nearer end of [0, 1] the variance itself serves as v.
  template <Real R>
  static Coin<R> prepare(const R& p) {
    const R by_variance = twice(p) * complement(p);
    const R by_proxy = twice_coin_proxy(p);
    return {p, select(1 <= twice(p), by_variance, by_proxy), select(twice(p) <= 1, by_variance, by_proxy)};
  }

  template <Real R>
  static Condition<R> constant(const Coin<R>& coin) {
    return Bernoulli::constant(coin.p);
  }

  template <Side Towards>
  struct OneSide {
    template <Real R>
    static R rate(const R& eps, const Coin<R>& coin) {
      return square(eps) / (Towards == Side::upper ? coin.above : coin.below);
    }

    template <Real R>
    static R deviation(const R& level, const Coin<R>& coin) {
      return sqrt(level * (Towards == Side::upper ? coin.above : coin.below));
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
    return select(Bernoulli::constant(p), 0,
                  select(equal(twice(p), R(1)), R(1) / 2, sqrt(twice_coin_proxy(p) / 2)));
  }
};

}  // namespace tailbound::core
