// Concentration inequalities and single formulas. Each has its page under docs/bounds.
#pragma once

#include <tailbound/inequality.hpp>
#include <tailbound/quantities.hpp>
#include <tailbound/subgaussian.hpp>

namespace tailbound {

using Alpha = Quantity<"alpha">;
using Categories = CountOf<"categories">;
using Count = CountOf<"count">;
using Eta = Quantity<"eta">;
using Highs = ListOf<"highs">;
using Lows = ListOf<"lows">;
using Moment = Quantity<"moment">;
using Nu = Quantity<"nu">;
using Order = Quantity<"order">;
/// The second argument of a divergence.
using ReferenceProbability = Quantity<"q">;
/// A deviation in standard errors.
using StandardScore = Quantity<"u">;
/// An observed count.
using Successes = CountOf<"k">;
using ThirdMoment = Quantity<"third_moment">;
using Widths = ListOf<"widths">;

using bennett = Family<"bennett", Variance, MaxDeviation>;
using bernoulli = Family<"bernoulli", Probability>;
using berry_esseen = Family<"berry_esseen", Sigma, ThirdMoment>;
using cantelli = Family<"cantelli", Variance>;
using chebyshev = Family<"chebyshev", Variance>;
using chi_squared = Family<"chi_squared">;
using exponential = Family<"exponential", Mean>;
using kearns_saul = Family<"kearns_saul", Probability>;
using mills = Family<"mills", Sigma>;
using rademacher = Family<"rademacher">;
using subexponential = Family<"subexponential", Nu, Alpha>;
using subgamma = Family<"subgamma", Variance, Scale>;

struct bernstein : Family<"bernstein", Variance, MaxDeviation> {
  using Family::Family;
  static constexpr Function<"bernstein.textbook_radius", UpperBound, Variance, MaxDeviation, Delta>
      textbook_radius{};
};

struct gaussian : Family<"gaussian", Sigma> {
  using Family::Family;
  static constexpr Function<"gaussian.chebyshev_ratio", UpperBound, StandardScore> chebyshev_ratio{};
};

struct hoeffding : Family<"hoeffding", Range> {
  using Family::Family;
  static constexpr Function<"hoeffding.unequal_tail", UpperBound, Lows, Highs, Epsilon, Side> unequal_tail{};
  static constexpr Function<"hoeffding.unequal_radius", UpperBound, Lows, Highs, Delta, Side>
      unequal_radius{};
};

struct poisson : Family<"poisson", Mean> {
  using Family::Family;
  static constexpr Function<"poisson.at_least", UpperBound, Successes, Mean> at_least{};
  static constexpr Function<"poisson.at_most", UpperBound, Successes, Mean> at_most{};
  static constexpr Function<"poisson.log_at_least", UpperBound, Successes, Mean> log_at_least{};
  static constexpr Function<"poisson.log_at_most", UpperBound, Successes, Mean> log_at_most{};
  static constexpr Function<"poisson.upper_quantile", std::int64_t, Mean, Delta> upper_quantile{};
  static constexpr Function<"poisson.lower_quantile", std::int64_t, Mean, Delta> lower_quantile{};
};

namespace azuma {
inline constexpr Function<"azuma.tail", UpperBound, Widths, Epsilon, Side> tail{};
}  // namespace azuma

namespace categorical {
inline constexpr Function<"categorical.tail", UpperBound, Categories, Samples, Epsilon> tail{};
inline constexpr Function<"categorical.radius", UpperBound, Categories, Samples, Delta> radius{};
inline constexpr Function<"categorical.sample_size", std::int64_t, Categories, Epsilon, Delta> sample_size{};
}  // namespace categorical

namespace conditional_means {
inline constexpr Function<"conditional_means.tail", UpperBound, Samples, Threshold> tail{};
}  // namespace conditional_means

namespace freedman {
inline constexpr Function<"freedman.tail", UpperBound, Variance, MaxDeviation, Epsilon> tail{};
inline constexpr Function<"freedman.linear_radius", UpperBound, Eta, Variance, Delta> linear_radius{};
}  // namespace freedman

namespace kl {
inline constexpr Function<"kl.bernoulli", Interval, Probability, ReferenceProbability> bernoulli{};
inline constexpr Function<"kl.upper_limit", UpperBound, Mean, Budget> upper_limit{};
inline constexpr Function<"kl.lower_limit", LowerBound, Mean, Budget> lower_limit{};
}  // namespace kl

namespace markov {
inline constexpr Function<"markov.tail", UpperBound, Mean, Threshold> tail{};
inline constexpr Function<"markov.threshold", UpperBound, Mean, Delta> threshold{};
}  // namespace markov

namespace maximum {
inline constexpr Function<"maximum.expected", UpperBound, Sigma, Count> expected{};
inline constexpr Function<"maximum.tail", UpperBound, Sigma, Count, Epsilon> tail{};
inline constexpr Function<"maximum.radius", UpperBound, Sigma, Count, Delta> radius{};
}  // namespace maximum

namespace mcdiarmid {
inline constexpr Function<"mcdiarmid.tail", UpperBound, Widths, Epsilon, Side> tail{};
}  // namespace mcdiarmid

namespace moment {
inline constexpr Function<"moment.tail", UpperBound, Order, Moment, Epsilon> tail{};
}  // namespace moment

namespace p_values {
inline constexpr Function<"p_values.tail", UpperBound, Samples, Threshold> tail{};
}  // namespace p_values

namespace sample_mean {
inline constexpr Function<"sample_mean.variance", UpperBound, Variance, Samples> variance{};
}  // namespace sample_mean

}  // namespace tailbound
