#pragma once

#include "readings/formula.hpp"
#include "solve/kl_inverse.hpp"

namespace tailbound::core {

struct KlLimit {
  static constexpr std::string_view hypotheses = "{mean} is the mean of n independent terms in [0, 1]";
  static constexpr std::array parameters{probability("mean"), nonnegative("budget").typically(1e-5, 0.5)};
  static constexpr bool is_centred = true;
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

struct KlBernoulli {
  static constexpr Description description{
      .name = "kl.bernoulli",
      .page = "kl",
      .formula = "p ln(p / q) + (1 - p) ln((1 - p) / (1 - q)), with 0 ln 0 = 0",
      .guarantee = "The divergence of Bernoulli({p}) from Bernoulli({q}) lies in [{low}, {high}]",
      .hypotheses = ""};
  static constexpr std::array parameters{probability("p"), probability("q")};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = enclosure;

  template <Real R>
  static R value(const R& p, const R& q) {
    // Under q, the probability of the outcome that p makes likelier, and of the other one.
    const R raised = select(q <= p, q, complement(q));
    const R lowered = select(q <= p, complement(q), q);
    const R usual = known_tight(kl_of_gap(abs(p - q), raised, lowered));
    const auto far = [&] { return known_tight(positive_part(by_logarithms(p, q))); };
    return select(equal(p, q), 0,
                  select(raised <= 0, R::infinity(), select_rarely(far_ratio * q < p, far, usual)));
  }

 private:
  static constexpr int far_ratio = 1 << 30;

  /// For a q so far below p that p / q may overflow, and the logarithms cannot cancel.
  template <Real R>
  static R by_logarithms(const R& p, const R& q) {
    const R gap = positive_part(p - q);
    return p * positive_part(log(p) - log(q)) - gap + complement(q) * bennett_h_below(gap / complement(q));
  }
};

}  // namespace tailbound::core
