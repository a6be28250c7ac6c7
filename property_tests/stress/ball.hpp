// Arb's balls as values, at the working precision. What cannot be decided is NaN.
#pragma once

#include <arb.h>

#include <functional>
#include <optional>

#include "number/precise.hpp"

namespace tailbound::testing {

class Ball {
 public:
  /// NaN
  Ball() {
    arb_init(ball_);
    arb_indeterminate(ball_);
  }
  Ball(const Ball& other) : Ball() { arb_set(ball_, other); }
  Ball& operator=(Ball other) {
    arb_swap(ball_, other.ball_);
    return *this;
  }
  ~Ball() { arb_clear(ball_); }
  Ball(std::integral auto value) : Ball() { arb_set_si(ball_, value); }
  explicit Ball(double value) : Ball() { arb_set_d(ball_, value); }
  explicit Ball(const core::Precise& x);

  /// What function(result, operands..., precision) gives.
  template <class Function, class... Operands>
  static Ball of(Function function, const Operands&... operands) {
    Ball result;
    function(result.ball_, operands..., core::WorkingPrecision::bits());
    return result;
  }

  /// A template, so that x + 1 cannot mean a step of the pointer.
  template <std::same_as<arb_srcptr> Pointer>
  operator Pointer() const {
    return ball_;
  }
  [[nodiscard]] core::Precise enclosure() const;

  friend Ball operator+(const Ball& a, const Ball& b) { return of(arb_add, a, b); }
  friend Ball operator-(const Ball& a, const Ball& b) { return of(arb_sub, a, b); }
  friend Ball operator*(const Ball& a, const Ball& b) { return of(arb_mul, a, b); }
  friend Ball operator/(const Ball& a, const Ball& b) { return of(arb_div, a, b); }
  friend Ball operator-(const Ball& x) { return of(arb_neg_round, x); }

 private:
  arb_t ball_;
};

/// In place of <= and <, with the three outcomes of a condition on Precise numbers.
core::PreciseCondition at_most(const Ball& a, const Ball& b);
inline core::PreciseCondition below(const Ball& a, const Ball& b) { return !at_most(b, a); }

Ball lesser(const Ball& a, const Ball& b);
inline Ball greater(const Ball& a, const Ball& b) { return -lesser(-a, -b); }

/// The supremum of 0 and the x in (0, limit) at which a rising curve is at most the level. The library's
/// search proposes two ends, and Arb alone accepts them.
Ball verified_root(const std::function<Ball(const Ball&)>& curve, const Ball& level, const Ball& limit);

}  // namespace tailbound::testing
