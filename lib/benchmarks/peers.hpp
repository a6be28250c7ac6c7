// Times one piece of work four ways: our batch, our single calls, a plain libm loop, and Arb.
#pragma once

#include <arb.h>

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "harness.hpp"

namespace tailbound::benchmarks {

constexpr slong arb_bits = 53;

/// Arb's working numbers, allocated once as a careful user would.
class ArbScratch {
 public:
  ArbScratch() {
    for (arb_struct& ball : balls_) arb_init(&ball);
    arf_init(&end_);
  }
  ~ArbScratch() {
    for (arb_struct& ball : balls_) arb_clear(&ball);
    arf_clear(&end_);
  }
  ArbScratch(const ArbScratch&) = delete;
  ArbScratch& operator=(const ArbScratch&) = delete;

  arb_ptr operator[](std::size_t i) { return &balls_[i]; }
  arb_ptr set(std::size_t i, double value) {
    arb_set_d(&balls_[i], value);
    return &balls_[i];
  }
  double upper_end(arb_srcptr ball) {
    arb_get_ubound_arf(&end_, ball, arb_bits);
    return arf_get_d(&end_, ARF_RND_CEIL);
  }

 private:
  std::array<arb_struct, 6> balls_{};
  arf_struct end_{};
};

/// Inlines the work into its loop, whoever's it is.
template <class Compute>
[[gnu::flatten]] void store_each(const Compute& compute, std::span<double> out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = compute(i);
}

template <class Compute>
Pass inlined_loop(Compute compute) {
  return fill([compute](std::span<double> out) { store_each(compute, out); });
}

/// `batch(out)` fills a span. The others compute input i, and `arb` also takes an ArbScratch.
template <class Batch, class Call, class Libm, class Arb>
void add_closed_form(const std::string& work, Batch batch, Call call, Libm libm, Arb arb) {
  add(work, "tailbound batch", [=] { return fill(batch); });
  add(work, "tailbound call", [=] { return inlined_loop(call); });
  add(work, "libm", [=] { return inlined_loop(libm); });
  add(work, "Arb", [=] {
    return loop([arb, scratch = std::make_shared<ArbScratch>()](std::size_t i) { return arb(i, *scratch); });
  });
  check_agreement(work, {call, libm, [arb](std::size_t i) {
                           ArbScratch scratch;
                           return arb(i, scratch);
                         }});
}

}  // namespace tailbound::benchmarks
