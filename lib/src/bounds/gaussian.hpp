#pragma once

#include "readings/formula.hpp"
#include "solve/normal_inverse.hpp"
#include "special/normal_tail.hpp"

namespace tailbound::core {

/// A bound on a mean of normal terms that is exp(-Depth::value(u)) at u standard errors.
template <class Depth>
struct NormalTerms {
  static constexpr std::string_view hypotheses =
      "the terms are independent and exactly normal, with standard deviation {sigma}";
  static constexpr std::array parameters{nonnegative("sigma")};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& sigma) {
    return sigma <= 0;
  }

  template <Real R>
  static R log_bound(const R& n, const R& eps, const R& sigma) {
    return known_tight(-Depth::value(eps / sigma * sqrt(n)));
  }

  template <Real R>
  static R radius(const R& n, const R& risk, const R& sigma) {
    return sigma / sqrt(n) * Depth::inverse(risk);
  }

  template <Real R>
  static R size(const R& eps, const R& risk, const R& sigma) {
    return square(sigma / eps * Depth::inverse(risk));
  }
};

struct Gaussian : NormalTerms<NormalCurve> {
  static constexpr Description description{
      .name = "gaussian",
      .page = "gaussian",
      .formula = "B = Q(epsilon sqrt(n) / sigma), with Q the standard normal upper tail",
      .hypotheses = hypotheses};
};

}  // namespace tailbound::core
