// The three ways in which a family can state its bound on one side, brought to one interface.
//
// With p... for the family's parameters, L = ln(1/delta), eps > 0 and a law that is not constant:
//
//   by its rate         rate(eps, p...)           deviation(level, p...), the inverse of the rate
//   by its logarithm    log_bound(n, eps, p...)   radius(n, L, p...)        size(eps, L, p...)
//   as it is            bound(n, eps, p...)       radius(n, delta, p...)    size(eps, delta, p...)
//
// Optional: constant(p...) marks a zero scale, and impossible(eps, p...) a deviation that cannot occur. A
// family whose sides differ puts the above, `constant` aside, in nested structs Above and Below. One whose
// `bound` covers both sides already sets `two_sided`.
#pragma once

#include <tailbound/expression.hpp>

#include "number/real.hpp"

namespace tailbound::core {

template <class Family>
concept Asymmetric = requires {
  typename Family::Below;
};

template <class Family>
concept TwoSided = Family::two_sided;

template <class OneSide>
concept ByRate = requires {
  &OneSide::template rate<Expression>;
};

template <class OneSide>
concept AsItIs = requires {
  &OneSide::template bound<Expression>;
};

template <class Family, class OneSide>
struct SideOf {
  static constexpr bool has_rate = ByRate<OneSide>;
  static constexpr bool logarithmic = !AsItIs<OneSide>;

  template <Real R, class... Ps>
  static Condition<R> constant(const Ps&... ps) {
    if constexpr (requires { Family::constant(ps...); }) {
      return Family::constant(ps...);
    } else {
      return R(1) < 0;
    }
  }

  /// The bound is exactly 0.
  template <Real R, class... Ps>
  static Condition<R> vanishes(const R& eps, const Ps&... ps) {
    if constexpr (requires { OneSide::impossible(eps, ps...); }) {
      return constant<R>(ps...) || OneSide::impossible(eps, ps...);
    } else {
      return constant<R>(ps...);
    }
  }

  template <Real R, class... Ps>
  static R rate(const R& eps, const Ps&... ps) {
    return select(eps <= 0, 0, select(vanishes(eps, ps...), R::infinity(), OneSide::rate(eps, ps...)));
  }

  template <Real R, class... Ps>
  static R log_bound(const R& n, const R& eps, const Ps&... ps) {
    if constexpr (has_rate) {
      return -(n * OneSide::rate(eps, ps...));
    } else {
      return OneSide::log_bound(n, eps, ps...);
    }
  }

  /// `risk` is L, or delta for a bound that is stated as it is.
  template <Real R, class... Ps>
  static R radius(const R& n, const R& risk, bool of_sum, const Ps&... ps) {
    if constexpr (has_rate) {
      // The division then need not wait for the logarithm of delta.
      const R radius = OneSide::deviation(risk * (1 / n), ps...);
      return select(constant<R>(ps...) || risk <= 0, 0,
                    either(
                        of_sum, [&] { return n * radius; }, [&] { return radius; }));
    } else {
      const R radius = OneSide::radius(n, risk, ps...);
      return select(constant<R>(ps...), 0,
                    of_sum ? select(radius < R::infinity(), n * radius, R::infinity()) : radius);
    }
  }

  /// The real n at which the bound meets the risk.
  template <Real R, class... Ps>
  static R size(const R& eps, const R& risk, const Ps&... ps) {
    if constexpr (has_rate) {
      return select(vanishes(eps, ps...), 0, risk / OneSide::rate(eps, ps...));
    } else {
      return select(vanishes(eps, ps...), 0, OneSide::size(eps, risk, ps...));
    }
  }
};

template <class Family>
struct SidesOf {
  using Above = SideOf<Family, Family>;
  using Below = Above;
};

template <Asymmetric Family>
struct SidesOf<Family> {
  using Above = SideOf<Family, typename Family::Above>;
  using Below = SideOf<Family, typename Family::Below>;
};

}  // namespace tailbound::core
