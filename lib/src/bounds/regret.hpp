#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

/// How far each arm's mean is below the best.
constexpr Parameter gap_list() { return list(nonnegative("gaps").typically(0.02, 1)); }
constexpr Parameter horizon_count() { return count("horizon").typically(1e3, 1e7); }

template <Real R>
Condition<R> has_best_arm(const Values<R>& gaps) {
  return !all([](const R& gap) { return 0 < gap; }, gaps);
}

template <Real R>
R total_gap(const Values<R>& gaps) {
  return sum([](const R& gap) { return gap; }, gaps);
}

struct RegretOfPulls {
  static constexpr Description description{
      .name = "regret.of_pulls",
      .page = "regret",
      .formula = "the sum over the arms of (the largest mean - mean) * pulls",
      .guarantee = "The pseudo-regret lies in [{low}, {high}]",
      .hypotheses = "the arms have these means and were pulled that often"};
  static constexpr std::array parameters{list(real("means")), list(nonnegative("pulls").typically(1, 1e6))};
  static constexpr auto outputs = enclosure;

  template <Real R>
  static R value(const Values<R>& means, const Values<R>& pulls) {
    const R best = largest([](const R& mean) { return mean; }, means);
    return sum([&](const R& mean, const R& times) { return positive_part(best - mean) * times; }, means,
               pulls);
  }
};

}  // namespace tailbound::core
