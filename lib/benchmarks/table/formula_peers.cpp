// The single formulas, as a textbook gives them.
#include <numbers>
#include <numeric>

#include "plain_kl.hpp"
#include "table/peer.hpp"
#include "table/plain_families.hpp"
#include "table/plain_solvers.hpp"

namespace tailbound::benchmarks {
namespace {

using std::numbers::ln2;
constexpr double e_to_minus_2 = 1 / (std::numbers::e * std::numbers::e);

/// Registers closed forms, in doubles under this name and on Arb.
struct ClosedForms {
  Peers& peers;
  std::string name;

  template <std::size_t Lists = 0, class Formula>
  void add(const std::string& function, Formula formula) const {
    peers.push_back(peer_of<double, Lists>(function, name, formula));
    peers.push_back(peer_of<Ball, Lists>(function, "Arb", formula));
  }
};

template <class T>
T total(const Values<T>& xs) {
  return sum([](T x) { return x; }, xs);
}
template <class T>
T squares(const Values<T>& xs) {
  return sum([](T x) { return x * x; }, xs);
}
template <class T>
T squared_widths(const Values<T>& lows, const Values<T>& highs) {
  return sum([](T low, T high) { return square(high - low); }, lows, highs);
}

void add_arithmetic(const ClosedForms& forms) {
  forms.add("markov.tail", [](auto m, auto t) { return capped(m / t); });
  forms.add("markov.threshold", [](auto m, auto delta) { return m / delta; });
  forms.add("sample_mean.variance", [](auto v, auto n) { return v / n; });
  forms.add("pinsker.total_variation", [](auto d) { return capped(sqrt(d / 2)); });
  forms.add("subgaussian.scale", [](auto sigma, auto c) { return abs(c) * sigma; });
  forms.add("subgaussian.of_range", [](auto low, auto high) { return (high - low) / 2; });
  forms.add("subgaussian.of_tails", [](auto k) { return k * sqrt(5.0); });
  forms.add<1>("subgaussian.independent_sum", [](auto sigmas) { return sqrt(squares(sigmas)); });
  forms.add<1>("subgaussian.dependent_sum", [](auto sigmas) { return total(sigmas); });
  forms.add("linear.hypercube", [](auto d, auto n) { return e_to_minus_2 / 8 * d * sqrt(n); });
  forms.add("linear.unit_ball", [](auto d, auto n) { return std::numbers::inv_sqrt3 / 16 * d * sqrt(n); });
  forms.add("linear.sparse", [](auto d, auto p, auto n) { return sqrt(p * d * n) / 8; });
  forms.add("linear.misspecified", [](auto k, auto n, auto v) { return e_to_minus_2 / 8 * n * (k - 1) / v; });
  forms.add("linear.optimism", [](auto e, auto gamma, auto w) {
    const auto plays = 4 * w * w;
    return plays + (2 - plays / square(gamma)) / e;
  });
  forms.add<2>("regret.of_pulls", [](auto means, auto pulls) {
    const decltype(means[0]) best(std::ranges::max(means.plain()));
    return sum([&](auto mean, auto count) { return (best - mean) * count; }, means, pulls);
  });
  forms.add<4>("linear.divergence", [](auto actions, auto pulls, auto theta, auto other) {
    using Vector = decltype(theta);
    const std::size_t width = theta.size();
    const auto term = [&, row = std::size_t{0}](auto count) mutable {
      const Vector action(actions.plain().subspan(width * row++, width));
      return count * square(sum([](auto a, auto x, auto y) { return a * (x - y); }, action, theta, other));
    };
    return sum(term, pulls) / 2;
  });
}

void add_tails(const ClosedForms& forms) {
  const auto azuma = [](auto widths, auto e) { return exp(-(2 * e * e) / squares(widths)); };
  forms.add<1>("azuma.tail", azuma);
  forms.add<1>("mcdiarmid.tail", azuma);
  forms.add<2>("hoeffding.unequal_tail", [](auto lows, auto highs, auto e) {
    return exp(-(2 * square(e * lows.size())) / squared_widths(lows, highs));
  });
  forms.add("moment.tail", [](auto k, auto m, auto e) { return capped(m / pow(e, k)); });
  forms.add("freedman.tail", [](auto v, auto b, auto e) { return exp(-v / (b * b) * h(b * e / v)); });
  forms.add("maximum.tail",
            [](auto sigma, auto m, auto e) { return capped(m * exp(-square(e / sigma) / 2)); });
  forms.add("categorical.tail", [](auto m, auto n, auto e) { return capped(exp(m * ln2 - n * e * e / 2)); });
  forms.add("p_values.tail", [](auto n, auto t) { return exp(n * log(t / n) + n - t); });
  forms.add("conditional_means.tail", [](auto n, auto t) {
    const auto others = n - 1;
    return pow((n - t) / others, others);
  });
  forms.add("bretagnolle_huber.error_sum", [](auto d) { return exp(-d) / 2; });
  forms.add("gaussian.chebyshev_ratio",
            [](auto u) { return 1 / plain::root_two_pi * u * exp(-(u * u) / 2); });
}

void add_radii(const ClosedForms& forms) {
  forms.add<2>("hoeffding.unequal_radius", [](auto lows, auto highs, auto delta) {
    return sqrt(-log(delta) * squared_widths(lows, highs) / 2) / lows.size();
  });
  forms.add("bernstein.textbook_radius", [](auto v, auto b, auto delta) {
    const auto twice = -(2 * log(delta));
    return sqrt(v * twice) + b * twice / 3;
  });
  forms.add("freedman.linear_radius",
            [](auto eta, auto v, auto delta) { return eta * v - log(delta) / eta; });
  forms.add("maximum.expected", [](auto sigma, auto m) { return sigma * sqrt(2 * log(m)); });
  forms.add("maximum.radius",
            [](auto sigma, auto m, auto delta) { return sigma * sqrt(2 * log(m / delta)); });
  forms.add("categorical.radius",
            [](auto m, auto n, auto delta) { return sqrt(2 * (m * ln2 - log(delta)) / n); });
  forms.add("categorical.sample_size",
            [](auto m, auto e, auto delta) { return whole(2 * (m * ln2 - log(delta)) / (e * e)); });
  forms.add("normal_mixture.radius", [](auto v, auto rho, auto delta) {
    const auto spread = v + rho;
    return sqrt(2 * spread * log1p(sqrt(spread / rho) / (2 * delta)));
  });
  forms.add("subgaussian.of_bernoulli", [](auto p) {
    const auto q = 1 - p;
    return sqrt((q - p) / (2 * log(q / p)));
  });
  forms.add("kl.bernoulli", [](auto p, auto q) { return divergence(p, q); });
}

template <class T>
T explore_then_commit(const Values<T>& gaps, T m, T n, T sigma) {
  const T steepness = -m / (4 * sigma * sigma);
  const T rest = n - m * gaps.size();
  return sum([&](T gap) { return gap * (m + rest * exp(steepness * gap * gap)); }, gaps);
}

void add_bandits(const ClosedForms& forms) {
  forms.add<1>("etc.regret",
               [](auto gaps, auto m, auto n, auto sigma) { return explore_then_commit(gaps, m, n, sigma); });
  forms.add("ucb.index", [](auto mean, auto pulls, auto sigma, auto delta) {
    return mean + sigma * sqrt(-(2 * log(delta)) / pulls);
  });
  forms.add<1>("ucb.regret", [](auto gaps, auto n, auto sigma) {
    const auto weight = 16 * sigma * sigma * log(n);
    auto regret = 3 * total(gaps);
    for (int i = 0; i < gaps.size(); ++i) {
      if (gaps.plain()[i] > 0) regret = regret + weight / gaps[i];
    }
    return regret;
  });
  forms.add<1>("ucb.worst_case_regret", [](auto gaps, auto n, auto sigma) {
    return 8 * sigma * sqrt(n * gaps.size() * log(n)) + 3 * total(gaps);
  });
}

void add_solvers(Peers& peers) {
  const auto add = [&](const char* function, auto solve) {
    peers.push_back(peer_of<double>(function, "solver", solve));
  };
  add("kl.upper_limit", [](double x, double d) { return kl_limit_by_halley(x, d); });
  add("kl.lower_limit", [](double x, double d) { return kl_lower_limit(x, d); });
  add("kl.poisson_upper_limit", [](double x, double d) { return x * (1 + excess_above(d / x)); });
  add("kl.poisson_lower_limit", [](double x, double d) { return x * exp(log_excess_below(d / x)); });
  add("kl.exponential_upper_limit", [](double x, double d) { return x * exp(-log_excess_below(d)); });
  add("kl.exponential_lower_limit", [](double x, double d) { return x / (1 + excess_above(d)); });
  peers.push_back(
      peer_of<double, 1>("etc.best_exploration", "solver", [](Values<double> gaps, double n, double sigma) {
        double low = 1;
        for (double high = std::floor(n / gaps.size()); low < high;) {
          const double m = std::floor((low + high) / 2);
          if (explore_then_commit(gaps, m + 1, n, sigma) < explore_then_commit(gaps, m, n, sigma)) {
            low = m + 1;
          } else {
            high = m;
          }
        }
        return low;
      }));
}

/// By two passes over the data.
Both maurer_pontil(const Values<double>& data, double low, double high, double delta) {
  const double n = data.size();
  const double mean = total(data) / n;
  const double variance = sum([mean](double x) { return square(x - mean); }, data) / (n - 1);
  const double level = log(2 / delta);
  const double radius = sqrt(2 * variance * level / n) + 7 * (high - low) * level / (3 * (n - 1));
  return {std::max(low, mean - radius), std::min(high, mean + radius)};
}

void add_means(Peers& peers) {
  const auto add = [&](const char* function, auto limit) {
    peers.push_back(peer_of<double, 1, 3>(function, "libm", limit));
  };
  add("mean.lower_limit", [](auto... given) { return maurer_pontil(given...).first; });
  add("mean.upper_limit", [](auto... given) { return maurer_pontil(given...).second; });
  add("mean.interval",
      [](auto data, auto low, auto high, auto delta) { return maurer_pontil(data, low, high, delta / 2); });
}

}  // namespace

void add_formula_peers(Peers& peers) {
  add_arithmetic({peers, "plain"});
  add_tails({peers, "libm"});
  add_radii({peers, "libm"});
  add_bandits({peers, "libm"});
  add_solvers(peers);
  add_means(peers);
}

}  // namespace tailbound::benchmarks
