// Arb behind operators, so that a peer's formula is written once for doubles and for Arb.
#pragma once

#include <arb.h>
#include <arb_hypgeom.h>

#include <array>
#include <cstddef>

#include "peers.hpp"

namespace tailbound::benchmarks {

/// Each operation is one Arb call into the next of a ring of balls, so nothing is allocated or copied.
class Ball {
 public:
  explicit Ball(double value) : Ball() { arb_set_d(ball_, value); }
  [[nodiscard]] arb_srcptr get() const { return ball_; }

  friend Ball operator+(Ball a, Ball b) { return of(arb_add, a.ball_, b.ball_); }
  friend Ball operator-(Ball a, Ball b) { return of(arb_sub, a.ball_, b.ball_); }
  friend Ball operator*(Ball a, Ball b) { return of(arb_mul, a.ball_, b.ball_); }
  friend Ball operator/(Ball a, Ball b) { return of(arb_div, a.ball_, b.ball_); }
  friend Ball operator+(Ball a, int b) { return of(arb_add_si, a.ball_, b); }
  friend Ball operator-(Ball a, int b) { return of(arb_sub_si, a.ball_, b); }
  friend Ball operator*(Ball a, int b) { return b == 2 ? a.shifted(1) : of(arb_mul_si, a.ball_, b); }
  friend Ball operator/(Ball a, int b) { return b == 2 ? a.shifted(-1) : of(arb_div_si, a.ball_, b); }
  friend Ball operator*(Ball a, double b) { return a * Ball(b); }
  friend Ball operator+(int a, Ball b) { return b + a; }
  friend Ball operator-(int a, Ball b) { return -b + a; }
  friend Ball operator*(int a, Ball b) { return b * a; }
  friend Ball operator*(double a, Ball b) { return b * a; }
  friend Ball operator-(Ball a) {
    const Ball result;
    arb_neg(result.ball_, a.ball_);
    return result;
  }
  friend bool operator<=(Ball a, Ball b) { return arb_le(a.ball_, b.ball_) != 0; }
  /// The upper end.
  friend double to_double(Ball x) {
    static ArbScratch scratch;
    return scratch.upper_end(x.ball_);
  }
  friend Ball abs(Ball x) {
    const Ball result;
    arb_abs(result.ball_, x.ball_);
    return result;
  }
  friend Ball sqrt(Ball x) { return of(arb_sqrt, x.ball_); }
  friend Ball exp(Ball x) { return of(arb_exp, x.ball_); }
  friend Ball log(Ball x) { return of(arb_log, x.ball_); }
  friend Ball log1p(Ball x) { return of(arb_log1p, x.ball_); }
  friend Ball erfc(Ball x) { return of(arb_hypgeom_erfc, x.ball_); }
  friend Ball pow(Ball x, Ball y) { return of(arb_pow, x.ball_, y.ball_); }

 private:
  Ball() : ball_(&ring[used++ % ring.size()]) {}

  [[nodiscard]] Ball shifted(slong places) const {
    const Ball result;
    arb_mul_2exp_si(result.ball_, ball_, places);
    return result;
  }

  template <class Operation, class... Operands>
  static Ball of(Operation operation, Operands... operands) {
    const Ball result;
    operation(result.ball_, operands..., arb_bits);
    return result;
  }

  /// Zeroed memory is an initialised ball. No formula here has as many steps as the ring has balls.
  static inline std::array<arb_struct, 128> ring{};
  static inline std::size_t used = 0;

  arb_ptr ball_;
};

}  // namespace tailbound::benchmarks
