#pragma once

#include "readings/formula.hpp"
#include "solve/kl_inverse.hpp"

namespace tailbound::core {

struct KlLimit {
  static constexpr std::string_view hypotheses = "{mean} is the mean of n independent terms in [0, 1]";
  static constexpr std::array parameters{probability("mean"), nonnegative("budget").typically(1e-5, 0.5)};
};

struct KlUpperLimit : KlLimit {
  static constexpr Description description{
      .name = "kl.upper_limit",
      .page = "kl",
      .formula = "the largest u in [0, 1] with kl(mean, u) <= budget",
      .guarantee = "The expected mean is at most {value}, except with probability exp(-n * {budget})",
      .hypotheses = hypotheses};
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return kl_upper_limit(mean, budget);
  }
};

struct KlLowerLimit : KlLimit {
  static constexpr Description description{
      .name = "kl.lower_limit",
      .page = "kl",
      .formula = "the least u in [0, 1] with kl(mean, u) <= budget",
      .guarantee = "The expected mean is at least {value}, except with probability exp(-n * {budget})",
      .hypotheses = hypotheses};
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return kl_lower_limit(mean, budget);
  }
};

}  // namespace tailbound::core
