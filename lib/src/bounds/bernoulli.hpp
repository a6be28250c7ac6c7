#pragma once

#include "readings/formula.hpp"
#include "solve/kl_inverse.hpp"
#include "special/divergence.hpp"

namespace tailbound::core {

struct Bernoulli {
  static constexpr Description description{
      .name = "bernoulli",
      .page = "bernoulli",
      .formula = "I = kl(p + epsilon, p) above, and kl(p - epsilon, p) below",
      .hypotheses = "the terms are independent, lie in [0, 1] and have mean {p}"};
  static constexpr std::array parameters{probability("p")};
  static constexpr bool is_centred = true;
  static constexpr bool fills_registers = true;

  template <Real R>
  static Condition<R> constant(const R& p) {
    return p <= 0 || 1 <= p;
  }

  struct Above {
    template <Real R>
    static Condition<R> impossible(const R& eps, const R& p) {
      return complement(p) < eps;
    }

    template <Real R>
    static R rate(const R& eps, const R& p) {
      return kl_of_gap(eps, p, complement(p));
    }

    template <Real R>
    static R deviation(const R& level, const R& p) {
      return root<KlGapCurve>(level, complement(p), p, complement(p));
    }
  };

  /// The upper side of 1 - X.
  struct Below {
    template <Real R>
    static Condition<R> impossible(const R& eps, const R& p) {
      return p < eps;
    }

    template <Real R>
    static R rate(const R& eps, const R& p) {
      return kl_of_gap(eps, complement(p), p);
    }

    template <Real R>
    static R deviation(const R& level, const R& p) {
      return root<KlGapCurve>(level, p, complement(p), p);
    }
  };
};

}  // namespace tailbound::core
