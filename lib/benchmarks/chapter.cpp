// The other closed forms that use exp, log or erfc, and radii from a user's log-MGF.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <tailbound/tailbound.hpp>

#include "ball.hpp"
#include "everyday_inputs.hpp"
#include "peers.hpp"

namespace tailbound::benchmarks {
namespace {

using std::erfc, std::exp, std::log, std::log1p, std::pow, std::sqrt;

/// Two parameters, which peers read from memory as we do.
using Parameters = std::array<double, 2>;

/// Varies a count N and a real quantity Q. `ours(n, q, [out])` is the call, and `textbook(n, q,
/// parameters...)` runs on doubles and on Arb.
template <class N, class Q, class Ours, class Textbook>
void add_formula(const std::string& name, const std::vector<std::int64_t>& n, const std::vector<double>& q,
                 Parameters ps, Ours ours, Textbook textbook) {
  add_closed_form(
      "chapter/" + name, [&n, &q, ours](std::span<double> out) { ours(Each<N>{n}, Each<Q>{q}, out); },
      [&n, &q, ours](std::size_t i) { return ours(N{n[i]}, Q{q[i]}).value(); },
      [&n, &q, ps, textbook](std::size_t i) {
        return textbook(static_cast<double>(n[i]), q[i], ps[0], ps[1]);
      },
      [&n, &q, ps, textbook](std::size_t i, ArbScratch& scratch) {
        return scratch.upper_end(
            textbook(Ball(static_cast<double>(n[i])), Ball(q[i]), Ball(ps[0]), Ball(ps[1])).get());
      });
}

template <class Textbook>
void add_tail(const std::string& family, const Inputs& in, const Inequality& bound, Parameters ps,
              Textbook textbook) {
  add_formula<Samples, Epsilon>(
      family + ".tail", in.n, in.epsilon, ps,
      [bound](auto n, auto eps, auto... out) { return bound.tail(n, eps, Side::upper, out...); }, textbook);
}

template <class T>
T h(T x) {
  return (x + 1) * log1p(x) - x;
}

void add_families(const Inputs& in) {
  const double root_two_pi = std::sqrt(2 * std::numbers::pi);
  add_tail("gaussian", in, gaussian(Sigma{0.5}), {0.5 * std::numbers::sqrt2, 0},
           [](auto n, auto eps, auto width, auto) { return erfc(eps * sqrt(n) / width) / 2; });
  add_tail("mills", in, mills(Sigma{0.125}), {0.125, root_two_pi}, [](auto n, auto eps, auto sigma, auto c) {
    const auto u = eps * sqrt(n) / sigma;
    return exp(u * u / -2) / (u * c);
  });
  add_tail("berry_esseen", in, berry_esseen(Sigma{0.5}, ThirdMoment{0.25}),
           {0.5 * std::numbers::sqrt2, 0.4748 * 2}, [](auto n, auto eps, auto width, auto c) {
             const auto root_n = sqrt(n);
             return erfc(eps * root_n / width) / 2 + c / root_n;
           });
  add_tail("subgamma", in, subgamma(Variance{0.25}, Scale{1}), {0.25, 1},
           [](auto n, auto eps, auto v, auto c) {
             const auto skew = c * eps;
             return exp(-n * eps * eps / (v + skew + sqrt(v * (v + skew * 2))));
           });
  add_tail(
      "subexponential", in, subexponential(Nu{0.5}, Alpha{8}), {0.25, 8},
      [](auto n, auto eps, auto v, auto alpha) {
        return exp(-n * (alpha * eps <= v ? eps * eps / (v * 2) : eps / alpha - v / (alpha * alpha * 2)));
      });
  add_tail("kearns_saul", in, kearns_saul(Probability{0.3}), {0.3, 0.7},
           [](auto n, auto eps, auto p, auto q) { return exp(-n * eps * eps * log(q / p) / (q - p)); });
  add_tail("rademacher", in, rademacher(), {}, [](auto n, auto eps, auto, auto) {
    return exp(n * ((eps + 1) * log1p(eps) + (-eps + 1) * log1p(-eps)) / -2);
  });
  add_tail("chi_squared", in, chi_squared(), {},
           [](auto n, auto eps, auto, auto) { return exp(n * (log1p(eps) - eps) / 2); });
  add_tail("exponential", in, exponential(Mean{0.5}), {0.5, 0}, [](auto n, auto eps, auto m, auto) {
    const auto x = eps / m;
    return exp(n * (log1p(x) - x));
  });
  add_tail("poisson", in, poisson(Mean{0.3}), {0.3, 0},
           [](auto n, auto eps, auto m, auto) { return exp(-n * m * h(eps / m)); });
  add_formula<Samples, Delta>(
      "subgamma.radius", in.n, in.delta, {0.25, 1},
      [bound = subgamma(Variance{0.25}, Scale{1})](auto n, auto delta, auto... out) {
        return bound.radius(n, delta, Side::upper, out...);
      },
      [](auto n, auto delta, auto v, auto c) {
        const auto level = -log(delta) / n;
        return sqrt(v * level * 2) + c * level;
      });
}

void add_single_formulas(const Inputs& in) {
  static const std::vector<std::int64_t> few = counts(20, 40, 4);
  static const std::vector<double> small = uniform(3, 8, 5);
  static const std::vector<double> large = uniform(41, 100, 6);
  add_formula<Count, Epsilon>(
      "maximum.tail", few, small, {1, 0},
      [](auto m, auto eps, auto... out) { return maximum::tail(Sigma{1}, m, eps, out...); },
      [](auto m, auto eps, auto sigma, auto) { return m * exp(eps * eps / (sigma * sigma * -2)); });
  add_formula<Count, Delta>(
      "maximum.radius", few, in.delta, {2, 0},
      [](auto m, auto delta, auto... out) { return maximum::radius(Sigma{2}, m, delta, out...); },
      [](auto m, auto delta, auto sigma, auto) { return sigma * sqrt(log(m / delta) * 2); });
  add_formula<Samples, Delta>(
      "categorical.radius", in.n, in.delta, {5, std::numbers::ln2},
      [](auto n, auto delta, auto... out) { return categorical::radius(Categories{5}, n, delta, out...); },
      [](auto n, auto delta, auto m, auto ln2) { return sqrt((m * ln2 - log(delta)) * 2 / n); });
  add_formula<Samples, Threshold>("p_values.tail", few, large, {}, p_values::tail,
                                  [](auto n, auto t, auto, auto) { return exp(n * log(t / n) + n - t); });
  add_formula<Samples, Threshold>("conditional_means.tail", few, small, {}, conditional_means::tail,
                                  [](auto n, auto t, auto, auto) { return pow((n - t) / (n + -1), n + -1); });
  add_formula<Samples, Epsilon>(
      "moment.tail", few, small, {2.5, 3},
      [](auto, auto eps, auto... out) { return moment::tail(Order{2.5}, Moment{3}, eps, out...); },
      [](auto, auto eps, auto k, auto m) { return m / pow(eps, k); });
  add_formula<Samples, Epsilon>(
      "freedman.tail", few, large, {400, 2},
      [](auto, auto eps, auto... out) { return freedman::tail(Variance{400}, MaxDeviation{2}, eps, out...); },
      [](auto, auto eps, auto v, auto b) { return exp(-v / (b * b) * h(b * eps / v)); });
}

void add_radius(const std::string& law, const Inputs& in, const std::function<Inequality()>& make) {
  add("log_mgf/" + law + ".radius", "tailbound call", [&in, make] {
    return loop(
        [&in, bound = make()](std::size_t i) {
          return bound.radius(Samples{in.n[i]}, Delta{in.delta[i]}, Side::upper).value();
        },
        1024);
  });
}

void add_log_mgfs(const Inputs& in) {
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  static constexpr std::array<double, 5> values{-1, 0, 0.5, 2, 4};
  static constexpr std::array<double, 5> weights{0.25, 0.375, 0.125, 0.125, 0.125};
  add_radius("five_atoms", in, [] { return finite(Atoms{values}, Weights{weights}); });
  add_radius("gamma", in, [] {
    return chernoff([](auto l) { return -log(1 - l) - l; }, LambdaRange{-infinity, 1});
  });
  add_radius("five_terms", in, [] {
    const auto log_mgf = [](const Expression& l) {
      Expression mgf = weights[0] * exp(values[0] * l);
      for (std::size_t i = 1; i < values.size(); ++i) mgf = mgf + weights[i] * exp(values[i] * l);
      return log(mgf) - 0.5625 * l;
    };
    return chernoff(log_mgf, LambdaRange{-infinity, infinity});
  });
}

const bool registered = on_start([] {
  static const Inputs inputs;
  add_families(inputs);
  add_single_formulas(inputs);
  add_log_mgfs(inputs);
});

}  // namespace
}  // namespace tailbound::benchmarks
