// Holds the library's results against exact laws. Everything here is for use inside for_all.
#pragma once

#include <algorithm>
#include <cmath>
#include <tailbound/tailbound.hpp>

#include "laws/finite_law.hpp"
#include "laws/named_laws.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {

/// A fact: the mean of n terms deviates by epsilon or more, on that side, with at least this probability.
struct Witness {
  std::int64_t n;
  double epsilon;
  Side side;
  Value probability;
  /// The deviation may be that of any one of this many means.
  std::int64_t events = 1;
};

/// No reading denies the fact. The tails are at least its probability; and for a delta just below that, the
/// radii reach its deviation and the sample size exceeds its n.
void assert_readings_allow(const Inequality& bound, const Witness& fact);
/// The same for a family with a rate, which must allow the fact too.
void assert_allows(const Inequality& bound, const Witness& fact);
/// A delta just below a positive probability, given plainly or by its logarithm.
Delta just_below(const Value& probability);

/// Draws a side and a deviation for a mean of n terms that has this law.
Witness draw_witness(const Law& mean, std::int64_t n);
Witness draw_witness(const std::vector<Law>& terms);
/// Draws from one term to 10^15, and from a tenth of a standard error to 2000. That far out, an exponent that
/// is slightly too good outweighs every polynomial factor. `step` is the scale of the law's jumps.
Witness draw_witness(const NamedLaw& law, const Value& step = 1);
/// A mean of fair signs with a tail near the smallest double, for a function that has no logarithmic form.
Witness draw_long_walk();
/// A coin that all but surely shows 1. It then exceeds its mean, which leaves no room for a factor below 1.
Law draw_lopsided_coin();

/// At a random n, deviation and delta, the first tail and radius are at most the second.
void assert_no_looser(const Inequality& first, const Inequality& second);
/// On a random side, the family's rate is the Legendre transform of the law's log-MGF, at a deviation below
/// `reach`; and the law's exact tails fall at that rate.
void assert_cramer(const Inequality& bound, const NamedLaw& law, const Value& reach);
/// The law's MGF is finite around 0, but far enough out its tail passes that of any subgaussian law.
void assert_light_but_not_subgaussian(const NamedLaw& law);

/// The centred log-MGF is at most (lambda sigma)^2 / 2, at a random lambda.
void assert_subgaussian(const Law& law, Sigma sigma);
/// A lambda of either sign, from 1/1000 to 30 over the law's width.
Value draw_lambda(const Law& law);

/// The largest of f over the terms, rounded up.
double largest(const std::vector<Law>& terms, const std::function<Value(const Law&)>& f);
/// The least variance and deviation that Bennett's hypotheses allow for these terms on that side.
template <class Family>
Family fitted_to(const std::vector<Law>& terms, Side side) {
  return Family(Variance{largest(terms, &Law::variance)},
                MaxDeviation{largest(terms, [=](const Law& term) { return term.reach(side); })});
}

}  // namespace tailbound::testing
