// The upper confidence bound policy.
#pragma once

#include "bounds/regret.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

struct UcbIndex {
  static constexpr Description description{
      .name = "ucb.index",
      .page = "ucb",
      .formula = "mean + sigma sqrt(2 ln(1/delta) / pulls); inf at 0 pulls",
      .guarantee = "The arm's expected reward is at most {value}, except with probability {delta}",
      .hypotheses =
          "{mean} is the mean of a fixed number, {pulls}, of independent {sigma}-subgaussian rewards"};
  static constexpr std::array parameters{real("mean").typically(0, 1), count("pulls", 0),
                                         nonnegative("sigma"), log_inverse_delta()};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& mean, const R& pulls, const R& sigma, const R& log_inverse_delta) {
    return select(pulls <= 0, R::infinity(), mean + sigma * sqrt(2 * log_inverse_delta / pulls));
  }
};

struct UcbRegretBound {
  static constexpr std::string_view guarantee =
      "UCB, with delta = 1/{horizon}^2, has an expected regret of at most {value} after {horizon} rounds";
  static constexpr std::string_view hypotheses =
      "the rewards are independent and {sigma}-subgaussian about their means";
  static constexpr std::string_view requirement = "a 0 among the gaps";
  static constexpr std::array parameters{gap_list(), horizon_count(), nonnegative("sigma")};
  static constexpr auto outputs = upper_bound;
  static constexpr bool is_centred = true;
  static constexpr bool takes_exact_counts = true;
  static constexpr std::size_t prepared = 1;

  template <Real R, class... Others>
  static Condition<R> holds(const Values<R>& gaps, const Others&... /*others*/) {
    return has_best_arm(gaps);
  }
};

struct UcbRegret : UcbRegretBound {
  static constexpr Description description{
      .name = "ucb.regret",
      .page = "ucb",
      .formula = "3 sum(gap) + the sum over gap > 0 of 16 sigma^2 ln(horizon) / gap",
      .guarantee = guarantee,
      .hypotheses = hypotheses,
      .requirement = requirement};

  template <Real R>
  static std::array<R, 2> prepare(const Values<R>& gaps) {
    return {total_gap(gaps), sum([](const R& gap) { return select(gap <= 0, 0, 1 / gap); }, gaps)};
  }

  template <Real R>
  static R value(const std::array<R, 2>& sums, const R& n, const R& sigma) {
    const auto& [total, hardness] = sums;
    return 3 * total + 16 * positive_part(log(n)) * (hardness * sigma) * sigma;
  }
};

struct UcbWorstCaseRegret : UcbRegretBound {
  static constexpr Description description{
      .name = "ucb.worst_case_regret",
      .page = "ucb",
      .formula = "8 sigma sqrt(horizon k ln(horizon)) + 3 sum(gap), for k arms",
      .guarantee = guarantee,
      .hypotheses = hypotheses,
      .requirement = requirement};

  template <Real R>
  static std::array<R, 2> prepare(const Values<R>& gaps) {
    return {total_gap(gaps), length(gaps)};
  }

  template <Real R>
  static R value(const std::array<R, 2>& sums, const R& n, const R& sigma) {
    const auto& [total, arms] = sums;
    return 8 * sigma * sqrt(n * arms * positive_part(log(n))) + 3 * total;
  }
};

}  // namespace tailbound::core
