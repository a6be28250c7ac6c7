// Calls with Digits, beside the textbook formula on Boost's mpfi_float. Both go from doubles to a decimal.
#include <boost/multiprecision/mpfi.hpp>
#include <cstdlib>
#include <string>
#include <tailbound/tailbound.hpp>

#include "everyday_inputs.hpp"
#include "harness.hpp"

namespace tailbound::benchmarks {
namespace {

using Mpfi = boost::multiprecision::mpfi_float;

constexpr std::size_t calls_a_pass = 100;

/// Boost's own str() prints both ends, each rounded to nearest.
std::string upper_end(const Mpfi& x, int digits) {
  std::string figures(static_cast<std::size_t>(digits) + 8, '\0');
  mpfr_exp_t point = 0;
  mpfr_get_str(figures.data(), &point, 10, digits, &x.backend().data()->right, MPFR_RNDU);
  figures.resize(digits);
  return figures.insert(0, ".").append("e").append(std::to_string(point));
}

/// `ours(i, digits)` gives a Decimal.
template <class Ours>
void add_ours(const std::string& work, int digits, Ours ours, std::size_t calls = calls_a_pass) {
  add(work, "tailbound",
      [=] { return loop([=](std::size_t i) { return ours(i, Digits{digits}).text().front(); }, calls); });
}

template <class Ours, class Textbook>
void add_both(const std::string& function, Ours ours, Textbook textbook) {
  for (const int digits : {20, 50, 100, 1000}) {
    const std::string work = "digits/" + function + "/" + std::to_string(digits);
    const auto peer = [=](std::size_t i) {
      Mpfi::default_precision(digits);
      return upper_end(textbook(i), digits);
    };
    add_ours(work, digits, ours);
    add(work, "mpfi_float", [=] {
      check_agreement(work, {[=](std::size_t i) { return std::stod(ours(i, Digits{digits}).text()); },
                             [=](std::size_t i) { return std::stod(peer(i)); }});
      return loop([=](std::size_t i) { return peer(i).back(); }, calls_a_pass);
    });
  }
}

/// `tail(i)` is the textbook's bound.
template <class Tail>
void add_tail(const std::string& family, const Inputs& in, const Inequality& bound, Tail tail) {
  add_both(
      family + ".tail",
      [&in, bound](std::size_t i, Digits digits) {
        return bound.tail(Samples{in.n[i]}, Epsilon{in.epsilon[i]}, Side::upper, digits);
      },
      tail);
}

/// `radius(i, level)` takes ln(1 / delta) / n.
template <class Radius>
void add_radius(const std::string& family, const Inputs& in, const Inequality& bound, Radius radius) {
  add_both(
      family + ".radius",
      [&in, bound](std::size_t i, Digits digits) {
        return bound.radius(Samples{in.n[i]}, Delta{in.delta[i]}, Side::upper, digits);
      },
      [&in, radius](std::size_t i) { return radius(Mpfi(log(Mpfi(in.delta[i])) / -in.n[i])); });
}

void add_closed_forms(const Inputs& in) {
  add_tail("hoeffding", in, hoeffding(Range{in.low, in.high}), [&in](std::size_t i) -> Mpfi {
    const Mpfi x = Mpfi(in.epsilon[i]) / (Mpfi(in.high) - Mpfi(in.low));
    return exp(x * x * (-2 * in.n[i]));
  });
  add_tail("bennett", in, bennett(Variance{in.variance}, MaxDeviation{in.max_deviation}),
           [&in](std::size_t i) -> Mpfi {
             const Mpfi v = in.variance;
             const Mpfi b = in.max_deviation;
             const Mpfi x = b * Mpfi(in.epsilon[i]) / v;
             const Mpfi y = 1 + x;
             return exp(v / (b * b) * (y * log(y) - x) * -in.n[i]);
           });
  add_tail("bernoulli", in, bernoulli(Probability{in.p}), [&in](std::size_t i) -> Mpfi {
    const Mpfi p = in.p;
    const Mpfi a = p + Mpfi(in.epsilon[i]);
    const Mpfi b = 1 - a;
    return exp((a * log(a / p) + b * log(b / (1 - p))) * -in.n[i]);
  });
  add_radius("subgaussian", in, subgaussian(Sigma{in.sigma}),
             [&in](const Mpfi& level) -> Mpfi { return Mpfi(in.sigma) * sqrt(2 * level); });
  add_radius("bernstein", in, bernstein(Variance{in.variance}, MaxDeviation{in.max_deviation}),
             [&in](const Mpfi& level) -> Mpfi {
               const Mpfi skew = Mpfi(in.max_deviation) * level / 3;
               return skew + sqrt(skew * skew + 2 * Mpfi(in.variance) * level);
             });
  // With no exp or log, this one shows the fixed cost of a call.
  add_tail("cantelli", in, cantelli(Variance{in.variance}), [&in](std::size_t i) -> Mpfi {
    const Mpfi v = in.variance;
    const Mpfi epsilon = in.epsilon[i];
    return v / (v + epsilon * epsilon * in.n[i]);
  });
}

/// MPFI has no inverse, no normal tail and no exact tail.
void add_without_peer(const Inputs& in) {
  const auto add_one = [](const std::string& function, auto ours) {
    for (const int digits : {16, 100, 1000}) {
      add_ours("digits/" + function + "/" + std::to_string(digits), digits, ours, 10);
    }
  };
  add_one("kl.upper_limit", [&in](std::size_t i, Digits digits) {
    return kl::upper_limit(Mean{in.p}, Budget{in.delta[i]}, digits);
  });
  add_one("kl.lower_limit", [&in](std::size_t i, Digits digits) {
    return kl::lower_limit(Mean{in.delta[i]}, Budget{in.epsilon[i]}, digits);
  });
  add_one("gaussian.tail", [&in](std::size_t i, Digits digits) {
    return gaussian(Sigma{0.5}).tail(Samples{in.n[i]}, Epsilon{in.epsilon[i]}, Side::upper, digits);
  });
  add_one("gaussian.radius", [&in](std::size_t i, Digits digits) {
    return gaussian(Sigma{in.sigma}).radius(Samples{in.n[i]}, Delta{in.delta[i]}, Side::upper, digits);
  });
  add_one("binomial.at_least", [&in](std::size_t i, Digits digits) {
    const auto k = static_cast<std::int64_t>((in.p + in.epsilon[i]) * in.size(i));
    return binomial::at_least(Successes{k}, Samples{in.n[i]}, Probability{in.p}, digits);
  });
}

const bool registered = on_start([] {
  static const Inputs inputs;
  add_closed_forms(inputs);
  add_without_peer(inputs);
});

}  // namespace
}  // namespace tailbound::benchmarks
