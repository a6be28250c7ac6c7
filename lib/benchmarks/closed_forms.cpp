// The headline closed forms, through the public interface.
#include <algorithm>
#include <cmath>
#include <tailbound/bounds.hpp>

#include "everyday_inputs.hpp"
#include "peers.hpp"

namespace tailbound::benchmarks {
namespace {

/// `rate(i)` and `arb_rate(i, scratch)` give I(epsilon[i]).
template <class Rate, class ArbRate>
void add_tail(const std::string& work, const Inputs& in, const Inequality& bound, Rate rate,
              ArbRate arb_rate) {
  add_closed_form(
      work,
      [&in, bound](std::span<double> out) {
        bound.tail(Each<Samples>{in.n}, Each<Epsilon>{in.epsilon}, Side::upper, out);
      },
      [&in, bound](std::size_t i) {
        return bound.tail(Samples{in.n[i]}, Epsilon{in.epsilon[i]}, Side::upper).value();
      },
      [&in, rate](std::size_t i) { return std::exp(-in.size(i) * rate(i)); },
      [&in, arb_rate](std::size_t i, ArbScratch& s) {
        arb_ptr x = arb_rate(i, s);
        arb_mul_si(x, x, -in.n[i], arb_bits);
        arb_exp(x, x, arb_bits);
        return s.upper_end(x);
      });
}

void add_hoeffding(const Inputs& in) {
  add_tail(
      "headline/hoeffding.tail", in, hoeffding(Range{in.low, in.high}),
      [&in](std::size_t i) {
        return 2 * in.epsilon[i] * in.epsilon[i] / ((in.high - in.low) * (in.high - in.low));
      },
      [&in](std::size_t i, ArbScratch& s) {
        arb_sub(s[0], s.set(1, in.high), s.set(2, in.low), arb_bits);
        arb_div(s[0], s.set(1, in.epsilon[i]), s[0], arb_bits);
        arb_sqr(s[0], s[0], arb_bits);
        arb_mul_2exp_si(s[0], s[0], 1);
        return s[0];
      });
}

void add_bennett(const Inputs& in) {
  add_tail(
      "headline/bennett.tail", in, bennett(Variance{in.variance}, MaxDeviation{in.max_deviation}),
      [&in](std::size_t i) {
        const double x = in.max_deviation * in.epsilon[i] / in.variance;
        return in.variance / (in.max_deviation * in.max_deviation) * ((1 + x) * std::log1p(x) - x);
      },
      [&in](std::size_t i, ArbScratch& s) {
        arb_mul(s[0], s.set(1, in.max_deviation), s.set(2, in.epsilon[i]), arb_bits);
        arb_div(s[0], s[0], s.set(2, in.variance), arb_bits);
        arb_log1p(s[3], s[0], arb_bits);
        arb_add_ui(s[4], s[0], 1, arb_bits);
        arb_mul(s[3], s[3], s[4], arb_bits);
        arb_sub(s[3], s[3], s[0], arb_bits);
        arb_mul(s[3], s[3], s[2], arb_bits);
        arb_sqr(s[1], s[1], arb_bits);
        arb_div(s[3], s[3], s[1], arb_bits);
        return s[3];
      });
}

void add_bernoulli(const Inputs& in) {
  add_tail(
      "headline/bernoulli.tail", in, bernoulli(Probability{in.p}),
      [&in](std::size_t i) {
        const double a = in.p + in.epsilon[i];
        return a * std::log(a / in.p) + (1 - a) * std::log((1 - a) / (1 - in.p));
      },
      [&in](std::size_t i, ArbScratch& s) {
        arb_add(s[0], s.set(1, in.p), s.set(2, in.epsilon[i]), arb_bits);
        arb_div(s[2], s[0], s[1], arb_bits);
        arb_log(s[2], s[2], arb_bits);
        arb_mul(s[2], s[2], s[0], arb_bits);
        arb_sub_ui(s[0], s[0], 1, arb_bits);
        arb_sub_ui(s[1], s[1], 1, arb_bits);
        arb_div(s[1], s[0], s[1], arb_bits);
        arb_log(s[1], s[1], arb_bits);
        arb_submul(s[2], s[0], s[1], arb_bits);
        return s[2];
      });
}

void add_subgaussian(const Inputs& in) {
  const Inequality bound = subgaussian(Sigma{in.sigma});
  add_closed_form(
      "headline/subgaussian.radius",
      [&in, bound](std::span<double> out) {
        bound.radius(Each<Samples>{in.n}, Each<Delta>{in.delta}, Side::upper, out);
      },
      [&in, bound](std::size_t i) {
        return bound.radius(Samples{in.n[i]}, Delta{in.delta[i]}, Side::upper).value();
      },
      [&in](std::size_t i) { return in.sigma * std::sqrt(-2 * std::log(in.delta[i]) / in.size(i)); },
      [&in](std::size_t i, ArbScratch& s) {
        arb_log(s[0], s.set(0, in.delta[i]), arb_bits);
        arb_mul_2exp_si(s[0], s[0], 1);
        arb_div_si(s[0], s[0], -in.n[i], arb_bits);
        arb_sqrt(s[0], s[0], arb_bits);
        arb_mul(s[0], s[0], s.set(1, in.sigma), arb_bits);
        return s.upper_end(s[0]);
      });
}

const bool registered = on_start([] {
  static const Inputs inputs;
  add_hoeffding(inputs);
  add_bennett(inputs);
  add_bernoulli(inputs);
  add_subgaussian(inputs);
});

}  // namespace
}  // namespace tailbound::benchmarks
