#pragma once

#include "bounds/bernoulli.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

/// Q(p)^2 = (q - p) / (2 ln(q / p)), for 0 < p < 1 and q = 1 - p. With x = |q - p| / min(p, q) it is
/// max(p, q) / (2 + 2 h(x) / x), which stays well conditioned at p = 1/2.
template <Real R>
R bernoulli_proxy(const R& p) {
  const R q = complement(p);
  const R x = abs(q - p) / min(p, q);
  // h(x) <= x^2 / 2, so the minimum changes no value. It keeps an enclosure narrow when x may be 0.
  return max(p, q) / (2 + select(x <= 0, 0, min(2 * bennett_h(x) / x, x)));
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

  /// Towards the nearer end of [0, 1] the variance itself serves.
  template <Side Towards>
  struct OneSide {
    template <Real R>
    static R proxy(const R& p) {
      return select(Towards == Side::upper ? 1 <= 2 * p : 2 * p <= 1, p * complement(p), bernoulli_proxy(p));
    }

    template <Real R>
    static R rate(const R& eps, const R& p) {
      return square(eps) / (2 * proxy(p));
    }

    template <Real R>
    static R deviation(const R& level, const R& p) {
      return sqrt(2 * proxy(p) * level);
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
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& p) {
    return select(Bernoulli::constant(p), 0, sqrt(bernoulli_proxy(p)));
  }
};

}  // namespace tailbound::core
