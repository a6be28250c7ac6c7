// Both divergences are v - 1 - ln v, at v = u / mean (times the mean) and at v = mean / u.
#pragma once

#include "readings/formula.hpp"
#include "solve/log_excess_inverse.hpp"

namespace tailbound::core {

/// -ln v for the root v <= 1 of v - 1 - ln v = level. It keeps its digits when v is tiny, as 1 - v does not.
template <Real R>
R log_shrinkage(const R& level) {
  return level + log_excess_below_inverse(level);
}

template <bool Upper>
constexpr Description describe_kl_limit(std::string_view name, std::string_view formula,
                                        std::string_view hypotheses) {
  return {.name = name,
          .page = "kl_families",
          .formula = formula,
          .guarantee =
              Upper ? "The expected mean is at most {value}, except with probability exp(-n * {budget})"
                    : "The expected mean is at least {value}, except with probability exp(-n * {budget})",
          .hypotheses = hypotheses};
}

struct KlPoissonLimit {
  static constexpr std::string_view hypotheses = "{mean} is the mean of n independent Poisson terms";
  static constexpr std::array parameters{nonnegative("mean"), nonnegative("budget").typically(1e-5, 0.5)};
};

struct KlPoissonUpperLimit : KlPoissonLimit {
  static constexpr Description description = describe_kl_limit<true>(
      "kl.poisson_upper_limit", "the u >= mean with u - mean + mean ln(mean / u) = budget", hypotheses);
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return select(mean <= 0, budget,
                  select(budget <= 0, mean, mean * (1 + log_excess_inverse(budget / mean))));
  }
};

struct KlPoissonLowerLimit : KlPoissonLimit {
  static constexpr Description description = describe_kl_limit<false>(
      "kl.poisson_lower_limit", "the u <= mean with u - mean + mean ln(mean / u) = budget; 0 if mean is 0",
      hypotheses);
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return select(mean <= 0 || budget <= 0, mean, mean * exp(-log_shrinkage(budget / mean)));
  }
};

struct KlExponentialLimit {
  static constexpr std::string_view hypotheses =
      "{mean} is the mean of n independent exponential terms with one law";
  static constexpr std::array parameters{positive("mean"), nonnegative("budget").typically(1e-5, 0.5)};
};

struct KlExponentialUpperLimit : KlExponentialLimit {
  static constexpr Description description = describe_kl_limit<true>(
      "kl.exponential_upper_limit", "the u >= mean with mean / u - 1 - ln(mean / u) = budget", hypotheses);
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return select(budget <= 0, mean, mean * exp(log_shrinkage(budget)));
  }
};

struct KlExponentialLowerLimit : KlExponentialLimit {
  static constexpr Description description = describe_kl_limit<false>(
      "kl.exponential_lower_limit", "the u <= mean with mean / u - 1 - ln(mean / u) = budget", hypotheses);
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static R value(const R& mean, const R& budget) {
    return select(budget <= 0, mean, mean / (1 + log_excess_inverse(budget)));
  }
};

}  // namespace tailbound::core
