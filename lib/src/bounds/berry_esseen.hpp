#pragma once

#include "readings/formula.hpp"
#include "readings/readings.hpp"
#include "solve/normal_inverse.hpp"
#include "solve/refine.hpp"
#include "special/normal_tail.hpp"

namespace tailbound::core {

/// Minus the bound as a function of n, where a = epsilon / sigma and c is the error term at n = 1.
struct BerryEsseenCurve {
  template <Real R>
  static R bound(const R& n, const R& a, const R& c) {
    const R root_n = sqrt(n);
    return known_tight(exp(log_normal_tail(a * root_n)) + c / root_n);
  }

  template <Real R>
  static R value(const R& n, const R& a, const R& c) {
    return -bound(n, a, c);
  }

  /// Works on s = sqrt(n), from the point where the larger of the two terms alone meets the level.
  template <class F>
  static F guess(F level, F a, F c) {
    const auto expand = [=](F s) {
      const F u = lesser_of(a * s, 38.0);
      const auto [mantissa, exponent] = kernel::exp(u * u * -0.5);
      const F bell = scale(mantissa, exponent);
      const F slope = a * bell * normal_density_at_zero;
      const F r = 1.0 / s;
      const F error_slope = c * r * r;
      return Expansion<F>{level + fma(bell, kernel::normal_tail(u).scaled, c * r), slope + error_slope,
                          slope * a * u * -0.5 - error_slope * r,
                          slope * a * a * (u * u - 1.0) * (1.0 / 6) + error_slope * r * r,
                          slope * a * a * a * u * (3.0 - u * u) * (1.0 / 24) - error_slope * r * r * r};
    };
    const F start = greater_of(NormalCurve::guess(-kernel::log(-level)) / a, c / -level);
    // The normal term varies faster than refine() assumes when it stops.
    const F s = refine(refine(start, F(infinite), expand), F(infinite), expand);
    return s * s;
  }
};

struct BerryEsseen {
  static constexpr Description description{
      .name = "berry_esseen",
      .page = "berry_esseen",
      .formula =
          "B = Q(epsilon sqrt(n) / sigma) + 0.4748 third_moment / (sigma^3 sqrt(n)), with Q the standard "
          "normal upper tail",
      .hypotheses =
          "the terms are independent and identically distributed, with standard deviation exactly {sigma} "
          "and third absolute central moment at most {third_moment}",
      .requirement = "third_moment >= sigma^3"};
  static constexpr std::array parameters{positive("sigma").typically(0.6, 1),
                                         positive("third_moment").typically(1, 2)};
  static constexpr bool is_centred = true;
  static constexpr std::size_t prepared = parameters.size();

  template <Real R>
  static Condition<R> holds(const R& sigma, const R& rho) {
    return sigma * square(sigma) <= rho;
  }

  template <Real R>
  struct Term {
    R sigma;
    /// The error term at n = 1.
    R error;
  };

  template <Real R>
  static Term<R> prepare(const R& sigma, const R& rho) {
    return {sigma, 4748 * rho / (10'000 * sigma * square(sigma))};
  }

  template <Real R>
  static R bound(const R& n, const R& eps, const Term<R>& term) {
    return BerryEsseenCurve::bound(n, eps / term.sigma, term.error);
  }

  template <Real R>
  static R radius(const R& n, const R& delta, const Term<R>& term) {
    const R room = delta - term.error / sqrt(n);
    return select(room <= 0, R::infinity(), term.sigma / sqrt(n) * NormalCurve::inverse(-log(room)));
  }

  template <Real R>
  static R size(const R& eps, const R& delta, const Term<R>& term) {
    return root<BerryEsseenCurve>(-delta, R::infinity(), eps / term.sigma, term.error);
  }
};

/// The error term falls only like 1 / sqrt(n), so this bound is of no use at a small delta.
template <>
constexpr Parameter risk_of<BerryEsseen>() {
  Parameter risk = delta().typically(0.005, 0.2);
  risk.with_events = true;
  return risk;
}

}  // namespace tailbound::core
