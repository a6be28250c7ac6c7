// The binomial tail and the Clopper-Pearson limit, against Boost.Math, Rmath and Arb.
#include <arb_hypgeom.h>

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>
#include <memory>
#include <tailbound/exact_tails.hpp>

#include "harness.hpp"
#include "peers.hpp"

// Last, as it defines macros with short names.
#define MATHLIB_STANDALONE
#include <Rmath.h>

namespace tailbound::benchmarks {
namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

constexpr std::size_t size = 4096;
constexpr std::size_t arb_size = 32;

/// Doubles the precision until the ball is as tight as our contract.
double tail_by_arb(double k, double n, double p, ArbScratch& scratch) {
  constexpr slong tight_bits = 37;
  arb_ptr tail = scratch[3];
  for (slong bits = 64;; bits *= 2) {
    arb_hypgeom_beta_lower(tail, scratch.set(0, k), scratch.set(1, n - k + 1), scratch.set(2, p), 1, bits);
    if (arb_rel_accuracy_bits(tail) >= tight_bits) return scratch.upper_end(tail);
  }
}

/// k is from one standard deviation below the mean to five above it.
void add_tail(const std::string& work, std::int64_t n) {
  static const std::vector<double> ps = uniform(0.05, 0.95, 1);
  static const std::vector<double> scores = uniform(-1, 5, 2);
  const auto trials = static_cast<double>(n);
  const auto ks = std::make_shared<std::vector<double>>();
  for (std::size_t i = 0; i < ps.size(); ++i) {
    const double mean = trials * ps[i];
    ks->push_back(std::clamp(std::round(mean + scores[i] * std::sqrt(mean * (1 - ps[i]))), 1.0, trials - 1));
  }
  const auto call = [=](std::size_t i) {
    return binomial::at_least(Successes{static_cast<std::int64_t>((*ks)[i])}, Samples{n}, Probability{ps[i]})
        .value();
  };
  const auto by_boost = [=](std::size_t i) {
    return boost::math::ibeta((*ks)[i], trials - (*ks)[i] + 1, ps[i], InDoubles());
  };
  const auto by_rmath = [=](std::size_t i) { return pbinom((*ks)[i] - 1, trials, ps[i], 0, 0); };
  const auto by_arb = [=, scratch = std::make_shared<ArbScratch>()](std::size_t i) {
    return tail_by_arb((*ks)[i], trials, ps[i], *scratch);
  };
  add(work, "tailbound call", [=] { return loop(call, size); });
  add(work, "Boost.Math", [=] { return loop(by_boost, size); });
  add(work, "Rmath", [=] { return loop(by_rmath, size); });
  add(work, "Arb", [=] { return loop(by_arb, arb_size); });
  check_agreement(work, {call, by_boost, by_rmath});
}

/// From 1% to 99% of the trials succeed.
void add_limit(const std::string& work, std::int64_t n) {
  static const std::vector<double> shares = uniform(0.01, 0.99, 3);
  static const std::vector<double> deltas = log_uniform(1e-6, 0.1, 4);
  const auto trials = static_cast<double>(n);
  const auto k = [=](std::size_t i) { return static_cast<std::int64_t>(trials * shares[i]); };
  const auto a = [=](std::size_t i) { return static_cast<double>(k(i) + 1); };
  const auto b = [=](std::size_t i) { return static_cast<double>(n - k(i)); };
  const auto call = [=](std::size_t i) {
    return clopper_pearson::upper_limit(Successes{k(i)}, Samples{n}, Delta{deltas[i]}).value();
  };
  const auto by_boost = [=](std::size_t i) {
    return boost::math::ibetac_inv(a(i), b(i), deltas[i], InDoubles());
  };
  const auto by_rmath = [=](std::size_t i) { return qbeta(deltas[i], a(i), b(i), 0, 0); };
  add(work, "tailbound call", [=] { return loop(call, size); });
  add(work, "Boost.Math", [=] { return loop(by_boost, size); });
  add(work, "Rmath", [=] { return loop(by_rmath, size); });
  check_agreement(work, {call, by_boost, by_rmath});
}

const bool registered = on_start([] {
  for (const int digits : {2, 4, 6, 9}) {
    const std::int64_t n = std::llround(std::pow(10, digits));
    const std::string suffix = "/n=1e" + std::to_string(digits);
    add_tail("exact/binomial.at_least" + suffix, n);
    add_limit("exact/clopper_pearson.upper_limit" + suffix, n);
  }
});

}  // namespace
}  // namespace tailbound::benchmarks
