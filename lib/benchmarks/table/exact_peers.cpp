// Exact tails and their inverses, by Boost.Math and by Rmath.
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/hypergeometric.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <numbers>

#include "plain_kl.hpp"
#include "table/peer.hpp"
#include "table/plain_families.hpp"

// Last, as it defines macros with short names.
#define MATHLIB_STANDALONE
#include <Rmath.h>

namespace tailbound::benchmarks {
namespace {

namespace policies = boost::math::policies;
using Policy = policies::policy<policies::promote_double<false>,
                                policies::discrete_quantile<policies::integer_round_up>>;

/// P(X <= k) or P(X > k), or its logarithm.
struct Asked {
  bool lower;
  bool logarithm = false;
};

struct ByRmath {
  static constexpr const char* name = "Rmath";

  static double tail(Asked is, double k, double mean) { return ppois(k, mean, is.lower, is.logarithm); }
  static double tail(Asked is, double k, double n, double p) {
    return pbinom(k, n, p, is.lower, is.logarithm);
  }
  static double tail(Asked is, double k, double population, double successes, double draws) {
    return phyper(k, successes, population - successes, draws, is.lower, is.logarithm);
  }
  static double inverse(bool lower, double mean, double delta) { return qpois(delta, mean, lower, 0); }
  static double inverse(bool lower, double n, double p, double delta) {
    return qbinom(delta, n, p, lower, 0);
  }
  static double inverse(bool lower, double population, double successes, double draws, double delta) {
    return qhyper(delta, successes, population - successes, draws, lower, 0);
  }
  static double upper_limit(double k, double n, double delta) { return qbeta(delta, k + 1, n - k, 0, 0); }
  static double lower_limit(double k, double n, double delta) { return qbeta(delta, k, n - k + 1, 1, 0); }
};

/// Out of line, or the flattened loops take minutes to compile.
struct ByBoost {
  static constexpr const char* name = "Boost.Math";

  static auto law(double mean) { return boost::math::poisson_distribution<double, Policy>(mean); }
  static auto law(double n, double p) { return boost::math::binomial_distribution<double, Policy>(n, p); }
  static auto law(double population, double successes, double draws) {
    return boost::math::hypergeometric_distribution<double, Policy>(
        static_cast<unsigned>(successes), static_cast<unsigned>(draws), static_cast<unsigned>(population));
  }
  [[gnu::noinline]] static double tail(Asked is, double k, auto... given) {
    const double probability = is.lower ? cdf(law(given...), k) : cdf(complement(law(given...), k));
    return is.logarithm ? log(probability) : probability;
  }
  [[gnu::noinline]] static double inverse_of(const auto& law, bool lower, double delta) {
    return lower ? quantile(law, delta) : quantile(complement(law, delta));
  }
  static double inverse(bool lower, double mean, double delta) { return inverse_of(law(mean), lower, delta); }
  static double inverse(bool lower, double n, double p, double delta) {
    return inverse_of(law(n, p), lower, delta);
  }
  static double inverse(bool lower, double population, double successes, double draws, double delta) {
    return inverse_of(law(population, successes, draws), lower, delta);
  }
  [[gnu::noinline]] static double upper_limit(double k, double n, double delta) {
    return boost::math::ibetac_inv(k + 1, n - k, delta, Policy());
  }
  [[gnu::noinline]] static double lower_limit(double k, double n, double delta) {
    return boost::math::ibeta_inv(k, n - k + 1, delta, Policy());
  }
};

/// The count of a law's parameters tells which it is.
template <class By, std::size_t Parameters>
void add_law(Peers& peers, const std::string& law) {
  const auto add = [&](const char* member, auto formula) {
    peers.push_back(peer_of<double, 0, Parameters + 1>(law + member, By::name, formula));
  };
  add(".at_least", [](double k, auto... given) { return By::tail({false}, k - 1, given...); });
  add(".at_most", [](double k, auto... given) { return By::tail({true}, k, given...); });
  add(".log_at_least", [](double k, auto... given) { return By::tail({false, true}, k - 1, given...); });
  add(".log_at_most", [](double k, auto... given) { return By::tail({true, true}, k, given...); });
  add(".upper_quantile", [](auto... given) { return By::inverse(false, given...); });
  add(".lower_quantile", [](auto... given) { return By::inverse(true, given...); });
}

/// Scans up for the first safe size, and down from Chernoff's for the last unsafe one.
template <class By>
Both safe_sizes(double p, double fraction, double delta) {
  const auto is_safe = [=](double n) {
    return By::tail({false}, std::ceil(fraction * n) - 1, n, p) <= delta;
  };
  double first = 1;
  while (!is_safe(first)) ++first;
  double always = std::ceil(-log(delta) / plain_kl(fraction, p));
  while (always > first && is_safe(always - 1)) --always;
  return {first, always};
}

template <class By>
void add_library(Peers& peers) {
  add_law<By, 1>(peers, "poisson");
  add_law<By, 2>(peers, "binomial");
  add_law<By, 3>(peers, "hypergeometric");
  const auto add = [&](const char* function, auto formula) {
    peers.push_back(peer_of<double, 0, 3>(function, By::name, formula));
  };
  add("binomial.safe_size", [](auto... given) { return safe_sizes<By>(given...); });
  add("clopper_pearson.upper_limit", [](auto... given) { return By::upper_limit(given...); });
  add("clopper_pearson.lower_limit", [](auto... given) { return By::lower_limit(given...); });
  add("clopper_pearson.interval", [](double k, double n, double delta) {
    return Both{By::lower_limit(k, n, delta / 2), By::upper_limit(k, n, delta / 2)};
  });
  add("hoeffding_bentkus.p_value", [](double sum, double n, double risk) {
    return std::min(exp(-n * plain_kl(std::min(sum / n, risk), risk)),
                    std::numbers::e * By::tail({true}, std::ceil(sum), n, risk));
  });
}

}  // namespace

double plain::normal_score(double tail) { return qnorm(tail, 0, 1, 0, 0); }

void add_exact_peers(Peers& peers) {
  add_library<ByRmath>(peers);
  add_library<ByBoost>(peers);
}

}  // namespace tailbound::benchmarks
