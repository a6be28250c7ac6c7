// Tails and log-MGFs of the named laws.
//
// A discrete tail is its first mass, to 100 digits, times the sum of the ratios of the later masses to it.
// That sum has positive terms and is taken in long double, so a sample may have 10^15 terms.
#pragma once

#include "laws/finite_law.hpp"

namespace tailbound::testing {

/// P(Z >= u), for a standard normal Z.
Value normal_at_least(const Value& u);
Value poisson_mass(const Value& mean, const Value& k);
Value poisson_at_least(const Value& mean, const Value& k);
Value poisson_at_most(const Value& mean, const Value& k);
/// For any real k.
Value binomial_at_least(std::int64_t n, const Value& p, const Value& k);
/// For the gamma law with scale 1, whose shape is a multiple of 1/2.
Value gamma_at_least(const Value& shape, const Value& x);
Value gamma_at_most(const Value& shape, const Value& x);

/// A law whose sample means have tails in closed form.
struct NamedLaw {
  Value variance;
  /// Of the centred term. It is finite for lambda below `lambda_limit`.
  Curve log_mgf;
  double lambda_limit;
  /// P(S >= x) and P(S <= -x), for the centred sum S of n terms.
  std::function<Value(std::int64_t n, const Value& x)> above;
  std::function<Value(std::int64_t n, const Value& x)> below;

  /// The probability that the mean of n terms deviates by epsilon > 0 or more.
  [[nodiscard]] Value tail(std::int64_t n, const Value& epsilon, Side side) const;
};

NamedLaw normal_law(const Value& sigma);
/// `width` with probability p, and otherwise 0.
NamedLaw coin_law(const Value& p, const Value& width = 1);
NamedLaw poisson_law(const Value& mean);
NamedLaw gamma_law(const Value& shape, const Value& scale);
inline NamedLaw exponential_law(const Value& mean) { return gamma_law(1, mean); }
inline NamedLaw chi_squared_law() { return gamma_law(0.5, 2); }

/// The largest value of a function that rises and then falls on (low, high), by golden sections.
Value peak_of(const Curve& f, double low, double high);
/// The supremum of lambda epsilon - log_mgf(lambda) over lambda in (0, limit), mirrored for the lower side.
Value legendre_transform(const Curve& log_mgf, const Value& epsilon, Side side, double limit);

}  // namespace tailbound::testing
