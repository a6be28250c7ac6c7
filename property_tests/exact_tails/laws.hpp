// Short laws as lists of exact probabilities, from their textbook formulas.
#pragma once

#include <cstdint>
#include <tailbound/exact_tails.hpp>
#include <tailbound/rational.hpp>
#include <vector>

#include "number/precise.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {

class ExactLaw {
 public:
  static ExactLaw binomial(std::int64_t n, const Rational& p);
  static ExactLaw hypergeometric(std::int64_t population, std::int64_t successes, std::int64_t draws);

  [[nodiscard]] Rational at_least(std::int64_t k) const;
  [[nodiscard]] Rational at_most(std::int64_t k) const { return 1 - at_least(k + 1); }
  [[nodiscard]] Rational mass(std::int64_t k) const { return at_least(k) - at_least(k + 1); }

 private:
  explicit ExactLaw(std::vector<Rational> masses);

  std::vector<Rational> tails_;
};

/// Mostly everyday values, but also 0, 1, 1/2 and values very near the ends.
double any_probability();

/// Sound and tight, as the contract defines them. These need a WorkingPrecision.
void check_tail(UpperBound tail, UpperBound log_tail, const core::Precise& exact);
void check_tail(UpperBound tail, UpperBound log_tail, const Rational& exact);

}  // namespace tailbound::testing
