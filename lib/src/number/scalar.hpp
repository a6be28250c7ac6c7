// One double with the operations of Lanes. Its comparisons become branches, and its constants memory
// operands, which makes a short formula a third shorter.
//
// This header is compiled once for each target, into the namespace TAILBOUND_TARGET.
#pragma once

#include <array>
#include <cstdint>

#include "number/fma.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

struct ScalarMask {
  bool holds;

  static ScalarMask of(bool value) { return {value}; }
  friend ScalarMask operator&(ScalarMask a, ScalarMask b) { return {a.holds && b.holds}; }
  friend ScalarMask operator|(ScalarMask a, ScalarMask b) { return {a.holds || b.holds}; }
  friend ScalarMask operator~(ScalarMask a) { return {!a.holds}; }
  friend bool all_lanes(ScalarMask a) { return a.holds; }
  /// It guards rare cases. The empty statement keeps them off the common path, where GCC would blend them in.
  friend bool any_lane(ScalarMask a) {
    if (a.holds) asm volatile("");
    return a.holds;
  }
};

class Scalar {
 public:
  using Mask = ScalarMask;
  static constexpr std::size_t count = 1;

  Scalar(double value) : v_(value) {}

  [[nodiscard]] double first() const { return v_; }

  friend Scalar operator+(Scalar a, Scalar b) { return a.v_ + b.v_; }
  friend Scalar operator-(Scalar a, Scalar b) { return a.v_ - b.v_; }
  friend Scalar operator*(Scalar a, Scalar b) { return a.v_ * b.v_; }
  friend Scalar operator/(Scalar a, Scalar b) { return a.v_ / b.v_; }
  friend Scalar operator-(Scalar a) { return -a.v_; }
  friend Scalar abs(Scalar a) { return __builtin_fabs(a.v_); }
  friend Scalar sqrt(Scalar a) { return __builtin_sqrt(a.v_); }
  friend Scalar ceil(Scalar a) { return __builtin_ceil(a.v_); }
  friend Scalar floor(Scalar a) { return __builtin_floor(a.v_); }

  friend Mask operator<(Scalar a, Scalar b) { return {a.v_ < b.v_}; }
  friend Mask operator<=(Scalar a, Scalar b) { return {a.v_ <= b.v_}; }
  friend Mask same(Scalar a, Scalar b) { return {a.v_ == b.v_}; }
  /// Positive doubles are in the order of their bits, and the integer units are idle.
  friend Mask between(Scalar a, double least, double most) {
    return {a.bits() - Scalar(least).bits() < Scalar(most).bits() - Scalar(least).bits()};
  }
  friend Scalar blend(Mask mask, Scalar if_true, Scalar if_false) {
    return mask.holds ? if_true.v_ : if_false.v_;
  }

#if defined(__AVX2__)
  friend Scalar fma(Scalar a, Scalar b, Scalar c) { return __builtin_fma(a.v_, b.v_, c.v_); }
  // One instruction each, where compilers would branch, blend, or go through an integer register.
  friend Scalar greater_of(Scalar a, Scalar b) {
    asm("vmaxsd %2, %1, %0" : "=x"(a.v_) : "x"(a.v_), "x"(b.v_));
    return a;
  }
  friend Scalar lesser_of(Scalar a, Scalar b) {
    asm("vminsd %2, %1, %0" : "=x"(a.v_) : "x"(a.v_), "x"(b.v_));
    return a;
  }
  friend Scalar successor(Scalar a) {
    asm("vpaddq %2, %1, %0" : "=x"(a.v_) : "x"(a.v_), "x"(0x1p-1074));
    return a;
  }
  friend Scalar predecessor(Scalar a) {
    asm("vpsubq %2, %1, %0" : "=x"(a.v_) : "x"(a.v_), "x"(0x1p-1074));
    return a;
  }
#else
  friend Scalar fma(Scalar a, Scalar b, Scalar c) { return plain_fma(a.v_, b.v_, c.v_); }
  friend Scalar greater_of(Scalar a, Scalar b) { return a.v_ > b.v_ ? a.v_ : b.v_; }
  friend Scalar lesser_of(Scalar a, Scalar b) { return a.v_ < b.v_ ? a.v_ : b.v_; }
  friend Scalar successor(Scalar a) { return from_bits(a.bits() + 1); }
  friend Scalar predecessor(Scalar a) { return from_bits(a.bits() - 1); }
#endif

  friend std::array<Scalar, 2> split_exponent(Scalar y) {
    const auto k = static_cast<std::int64_t>(y.bits() - 0x3FE6A09E667F3BCD) >> 52;
    return {static_cast<double>(k), from_bits(y.bits() - (static_cast<std::uint64_t>(k) << 52))};
  }

  friend Scalar scale(Scalar x, Scalar k) {
    const auto whole = static_cast<std::int64_t>(k.v_);
    if (-1022 <= whole && whole <= 1023) [[likely]] {
      return x * power_of_two(whole);
    }
    // Far below the least double. Multiplying would underflow, which is slow.
    if (whole < -1080 && between(x, 0x1p-400, 16).holds) return 0.0;
    return x * power_of_two(whole / 2) * power_of_two(whole - whole / 2);
  }

 private:
  [[nodiscard]] std::uint64_t bits() const { return __builtin_bit_cast(std::uint64_t, v_); }
  static Scalar from_bits(std::uint64_t bits) { return __builtin_bit_cast(double, bits); }
  static Scalar power_of_two(std::int64_t k) {
    return from_bits((static_cast<std::uint64_t>(k) + 1023) << 52);
  }

  mutable double v_;
};

}  // namespace tailbound::core::TAILBOUND_TARGET
