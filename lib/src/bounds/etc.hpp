// Explore-then-commit.
#pragma once

#include <cstdint>

#include "bounds/regret.hpp"
#include "readings/formula.hpp"
#include "solve/count_search.hpp"
#include "special/expm1.hpp"

namespace tailbound::core {

/// After m pulls of each arm, one with this gap is chosen with probability at most exp(-m * rate).
template <Real R>
R commit_rate(const R& gap, const R& sigma) {
  return square(gap / sigma) / 4;
}

struct EtcRegret {
  static constexpr Description description{
      .name = "etc.regret",
      .page = "etc",
      .formula =
          "m sum(gap) + (horizon - m k) sum(gap exp(-m gap^2 / (4 sigma^2))), for k arms and m = exploration",
      .guarantee =
          "Explore-then-commit, with {exploration} trials of each arm, has an expected regret of at most "
          "{value} after {horizon} rounds",
      .hypotheses = "the rewards are independent and {sigma}-subgaussian about their means",
      .requirement = "a 0 among the gaps, and exploration * (the number of gaps) <= horizon"};
  static constexpr std::array parameters{gap_list(), count("exploration").typically(1, 1e3), horizon_count(),
                                         positive("sigma").typically(0.5, 2)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static Condition<R> holds(const Values<R>& gaps, const R& m, const R& n, const R& /*sigma*/) {
    return has_best_arm(gaps) && m * length(gaps) <= n;
  }

  template <Real R>
  static R value(const Values<R>& gaps, const R& m, const R& n, const R& sigma) {
    const R steepness = m * commit_rate(R(1), sigma);
    const R committed = sum([=](const R& gap) { return gap * exp(-(steepness * square(gap))); }, gaps);
    return m * total_gap(gaps) + positive_part(n - m * length(gaps)) * committed;
  }
};

struct EtcBestExploration {
  static constexpr Description description{
      .name = "etc.best_exploration",
      .page = "etc",
      .formula = "the least exploration that minimises etc.regret",
      .guarantee =
          "Trying each arm {value} times gives explore-then-commit its least regret bound for {horizon} "
          "rounds",
      .hypotheses = EtcRegret::description.hypotheses,
      .requirement = "a 0 among the gaps, and no more gaps than horizon"};
  static constexpr std::array parameters{gap_list(), horizon_count(), positive("sigma").typically(0.5, 2)};
  static constexpr auto outputs = least_integer("horizon");
  static constexpr bool is_algorithm = true;

  template <Real R>
  static Condition<R> holds(const Values<R>& gaps, std::int64_t n, const R& /*sigma*/) {
    return has_best_arm(gaps) && R::of_count(static_cast<std::int64_t>(gaps.size())) <= R::of_count(n);
  }

  /// The bound is convex in m, so this is the first m from which one more trial gains nothing.
  template <Real R>
  static R value(const Values<R>& gaps, std::int64_t n, const R& sigma) {
    const auto k = static_cast<std::int64_t>(gaps.size());
    const std::int64_t most = n / k;
    const R cost = total_gap(gaps);
    if (most == 1 || certainly(cost <= 0)) return 1;
    const auto gain = [&](std::int64_t m) { return gain_of_trial(gaps, m, n, sigma); };
    // One arm alone gains as much as the trial costs up to about here.
    const R slowest = largest(
        [&](const R& gap) {
          if (possibly(gap <= 0)) return R(0);
          const R rate = commit_rate(gap, sigma);
          const R first_gain = gap * (size_of<R>(k) + size_of<R>(n) * min(rate, 1));
          return lower_end(positive_part(log(lower_end(first_gain / cost))) / rate);
        },
        gaps);
    const std::int64_t guess = by_secants(1, most - 1, count_near(roughly(slowest)),
                                          [&](std::int64_t m) { return roughly(log(gain(m) / cost)); });
    return first_possible_to_certain<R>(1, most, guess, [&](std::int64_t m) { return gain(m) <= cost; });
  }

 private:
  /// What trial m + 1 of each arm takes off the regret of the later rounds.
  template <Real R>
  [[gnu::noinline, gnu::flatten]] static R gain_of_trial(const Values<R>& gaps, std::int64_t m,
                                                         std::int64_t n, const R& sigma) {
    const auto k = static_cast<std::int64_t>(gaps.size());
    const auto of_arm = [&](const R& gap) {
      if (certainly(gap <= 0)) return R(0);
      const R rate = commit_rate(gap, sigma);
      return gap * exp(-(size_of<R>(m) * rate)) *
             (size_of<R>(k) + size_of<R>(n - (m + 1) * k) * positive_part(-expm1(-rate)));
    };
    return sum(of_arm, gaps);
  }
};

}  // namespace tailbound::core
