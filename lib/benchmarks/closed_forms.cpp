// The headline closed forms, through the public interface.
#include <algorithm>
#include <cmath>
#include <tailbound/bounds.hpp>

#include "batches.hpp"
#include "everyday_inputs.hpp"
#include "fast_math/loops.hpp"
#include "peers.hpp"

namespace tailbound::benchmarks {
namespace {

const Inputs& large_inputs() {
  static const Inputs inputs(large_count);
  return inputs;
}

/// Epsilon or delta.
using Column = std::vector<double> Inputs::*;

void add_fast_math([[maybe_unused]] const std::string& work, [[maybe_unused]] const Inputs& in,
                   [[maybe_unused]] Column column, [[maybe_unused]] FastMathLoop FastMathLoops::*which,
                   [[maybe_unused]] const std::function<double(std::size_t)>& libm) {
#if defined(__x86_64__)
  for (const core::Target target : core::supported_targets()) {
    if (target == core::Target::portable) continue;
    const FastMathLoop run = (target == core::Target::avx2 ? avx2_loops : avx512_loops).*which;
    add(work, "libmvec " + std::string(name_of(target)), [=, &in] {
      // AVX2 cannot convert 64-bit integers, so these loops are given n as doubles.
      const auto batch = [=, &in, n = std::vector<double>(in.n.begin(), in.n.end())](std::span<double> out) {
        run(in, n.data(), (in.*column).data(), out.data(), out.size());
      };
      std::vector<double> results(input_count);
      batch(results);
      check_agreement(work, {libm, [&](std::size_t i) { return results[i]; }});
      return fill(batch);
    });
  }
#endif
}

/// `read(Samples, Q, [out])` is the public call, and Q's values are in `column`.
template <class Q, HeadlineFormula Formula, class Read, class Arb>
void add_headline(const std::string& name, const Inputs& in, Column column,
                  FastMathLoop FastMathLoops::*fast_math, Read read, Arb arb) {
  const auto batch_of = [=](const Inputs& from) {
    return [=, n = std::span{from.n}, x = std::span{from.*column}](std::size_t first, std::span<double> out) {
      read(Each<Samples>{n.subspan(first, out.size())}, Each<Q>{x.subspan(first, out.size())}, out);
    };
  };
  const auto libm_of = [=](const Inputs& from) {
    return [&from, x = (from.*column).data()](std::size_t i) { return Formula(from, from.size(i), x[i]); };
  };
  const std::string work = "headline/" + name;
  add_closed_form(
      work, [batch = batch_of(in)](std::span<double> out) { batch(0, out); },
      [&in, read, x = (in.*column).data()](std::size_t i) { return read(Samples{in.n[i]}, Q{x[i]}).value(); },
      libm_of(in), arb);
  add_batch_sizes(work, batch_of(in));
  add_large_batch(
      "large/" + name, [=] { return batch_of(large_inputs()); }, "libm",
      [=] { return libm_of(large_inputs()); });
  add_fast_math(work, in, column, fast_math, libm_of(in));
}

/// `arb_rate(i, scratch)` gives I(epsilon[i]).
template <HeadlineFormula Formula, class ArbRate>
void add_tail(const std::string& name, const Inputs& in, const Inequality& bound,
              FastMathLoop FastMathLoops::*fast_math, ArbRate arb_rate) {
  add_headline<Epsilon, Formula>(
      name, in, &Inputs::epsilon, fast_math,
      [bound](auto n, auto epsilon, auto... out) { return bound.tail(n, epsilon, Side::upper, out...); },
      [&in, arb_rate](std::size_t i, ArbScratch& s) {
        arb_ptr x = arb_rate(i, s);
        arb_mul_si(x, x, -in.n[i], arb_bits);
        arb_exp(x, x, arb_bits);
        return s.upper_end(x);
      });
}

void add_hoeffding(const Inputs& in) {
  add_tail<hoeffding_tail>("hoeffding.tail", in, hoeffding(Range{in.low, in.high}), &FastMathLoops::hoeffding,
                           [&in](std::size_t i, ArbScratch& s) {
                             arb_sub(s[0], s.set(1, in.high), s.set(2, in.low), arb_bits);
                             arb_div(s[0], s.set(1, in.epsilon[i]), s[0], arb_bits);
                             arb_sqr(s[0], s[0], arb_bits);
                             arb_mul_2exp_si(s[0], s[0], 1);
                             return s[0];
                           });
}

void add_bennett(const Inputs& in) {
  add_tail<bennett_tail>("bennett.tail", in, bennett(Variance{in.variance}, MaxDeviation{in.max_deviation}),
                         &FastMathLoops::bennett, [&in](std::size_t i, ArbScratch& s) {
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
  add_tail<bernoulli_tail>("bernoulli.tail", in, bernoulli(Probability{in.p}), &FastMathLoops::bernoulli,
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
  add_headline<Delta, subgaussian_radius>(
      "subgaussian.radius", in, &Inputs::delta, &FastMathLoops::subgaussian,
      [bound](auto n, auto delta, auto... out) { return bound.radius(n, delta, Side::upper, out...); },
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
