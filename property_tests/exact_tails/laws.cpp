#include "laws.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tailbound::testing {
namespace {

using core::Precise;

Rational choose(std::int64_t n, std::int64_t k) {
  Rational ways = 0;
  if (k >= 0) {
    mpz_bin_uiui(mpq_numref(ways.backend().data()), static_cast<unsigned long>(n),
                 static_cast<unsigned long>(k));
  }
  return ways;
}

Rational power(const Rational& base, std::int64_t exponent) {
  Rational result;
  const auto times = static_cast<unsigned long>(exponent);
  mpz_pow_ui(mpq_numref(result.backend().data()), mpq_numref(base.backend().data()), times);
  mpz_pow_ui(mpq_denref(result.backend().data()), mpq_denref(base.backend().data()), times);
  return result;
}

}  // namespace

ExactLaw::ExactLaw(std::vector<Rational> masses) : tails_(std::move(masses)) {
  for (std::size_t k = tails_.size() - 1; k > 0; --k) tails_[k - 1] += tails_[k];
}

ExactLaw ExactLaw::binomial(std::int64_t n, const Rational& p) {
  std::vector<Rational> masses;
  for (std::int64_t k = 0; k <= n; ++k) masses.emplace_back(choose(n, k) * power(p, k) * power(1 - p, n - k));
  return ExactLaw(std::move(masses));
}

ExactLaw ExactLaw::hypergeometric(std::int64_t population, std::int64_t successes, std::int64_t draws) {
  const Rational all = choose(population, draws);
  std::vector<Rational> masses;
  for (std::int64_t k = 0; k <= draws; ++k) {
    masses.emplace_back(choose(successes, k) * choose(population - successes, draws - k) / all);
  }
  return ExactLaw(std::move(masses));
}

Rational ExactLaw::at_least(std::int64_t k) const {
  return std::cmp_less(k, tails_.size()) ? tails_[static_cast<std::size_t>(std::max<std::int64_t>(k, 0))] : 0;
}

double any_probability() {
  return *rc::gen::oneOf(uniform(0, 1), uniform(0.2, 0.8), log_uniform(1e-30, 1),
                         rc::gen::element(0.0, 0.5, 1.0),
                         rc::gen::map(log_uniform(1e-16, 1), [](double q) { return 1 - q; }));
}

void check_tail(UpperBound tail, UpperBound log_tail, const Precise& exact) {
  if (certainly(exact <= 0)) {
    RC_ASSERT(tail.value() == 0 && log_tail.value() == -HUGE_VAL);
    return;
  }
  RC_ASSERT(0 < tail.value() && tail.value() <= 1 && log_tail.value() <= 0);
  const Precise tolerance = max(1, -log(exact)) / 100'000 / 1'000'000;
  const Precise value = Precise::of_double(tail.value());
  const Precise logarithm = Precise::of_double(log_tail.value());
  RC_ASSERT(possibly(exact <= value && log(exact) <= logarithm));
  RC_ASSERT(certainly(value <= exact * (1 + tolerance) + Precise::power_of_two(-1073)));
  RC_ASSERT(certainly(logarithm <= log(exact) + tolerance));
}

void check_tail(UpperBound tail, UpperBound log_tail, const Rational& exact) {
  RC_ASSERT(exact <= Rational(tail.value()));
  check_tail(tail, log_tail, Precise::of_number(exactly(exact)));
}

}  // namespace tailbound::testing
