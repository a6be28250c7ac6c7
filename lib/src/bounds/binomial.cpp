#include "bounds/binomial.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <tailbound/exact_tails.hpp>

#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

double below(const Precise& x) { return mpfr_get_d(x.state().lo, MPFR_RNDD); }
double above(const Precise& x) { return mpfr_get_d(x.state().hi, MPFR_RNDU); }

}  // namespace

void refuse_scan(double p, double fraction) {
  throw std::domain_error(
      "p is " + shortest(p) + " and fraction is " + shortest(fraction) +
      ", but the limit on work needs p (1 - fraction) / (fraction - p) <= " + std::to_string(max_closeness) +
      " (" + std::to_string(max_far_closeness) + " if ln(1 / delta) > " +
      std::to_string(far_log_inverse_delta) + ") and ln(1 / delta) / kl(fraction, p) <= 2^62");
}

PreciseCondition binomial_within(std::int64_t k, const BinomialLaw<Precise>& law,
                                 const DeltaAndLog<Precise>& delta) {
  const auto log_tail = [&](double p) {
    return binomial::log_at_least(Successes{k}, Samples{law.n}, Probability{p}).value();
  };
  if (log_tail(std::min(above(law.p), 1.0)) <= -above(delta.log_inverse)) return {true, true};
  // A logarithm x is returned at most 1e-11 max(1, |x|) too high.
  const double high = log_tail(below(law.p));
  if (high - 2e-11 * std::max(1.0, -high) > -below(delta.log_inverse)) return {false, false};
  return at_least(law, k).within(delta.value, delta.log_inverse);
}

}  // namespace tailbound::core
