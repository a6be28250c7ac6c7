// Doubles in Highway vectors. Every operation here gives the same bits on every target.
//
// This header is compiled once for each target, into the namespace TAILBOUND_TARGET.
#pragma once

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "number/fma.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
struct LaneMask {
  mutable hn::Mask<D> bits;

  static LaneMask of(bool value) { return {hn::FirstN(D(), value ? hn::Lanes(D()) : 0)}; }
  friend LaneMask operator&(LaneMask a, LaneMask b) { return {hn::And(a.bits, b.bits)}; }
  friend LaneMask operator|(LaneMask a, LaneMask b) { return {hn::Or(a.bits, b.bits)}; }
  friend LaneMask operator~(LaneMask a) { return {hn::Not(a.bits)}; }
  friend bool all_lanes(LaneMask a) { return hn::AllTrue(D(), a.bits); }
  friend bool any_lane(LaneMask a) { return !hn::AllFalse(D(), a.bits); }
};

template <class D>
class Lanes {
  using Signed = hn::RebindToSigned<D>;
  using Unsigned = hn::RebindToUnsigned<D>;

 public:
  using Mask = LaneMask<D>;
  static constexpr std::size_t count = hn::MaxLanes(D());

  Lanes(double value) : v_(hn::Set(D(), value)) {}
  explicit Lanes(hn::Vec<D> vector) : v_(vector) {}

  static Lanes load(const double* from) { return Lanes(hn::LoadU(D(), from)); }
  /// Rounds to nearest.
  static Lanes load(const std::int64_t* from) { return Lanes(hn::ConvertTo(D(), hn::LoadU(Signed(), from))); }
  void store(double* to) const { hn::StoreU(v_, D(), to); }
  /// For whole numbers below 2^53.
  void store(std::int64_t* to) const {
    if constexpr (HWY_TARGET == HWY_AVX2) {
      // AVX2 has no such conversion, and Highway's takes three times as long, as it also truncates and
      // saturates.
      const Lanes high = *this + 0x1.8p84;
      const Lanes low = (*this - (high - 0x1.8p84)) + 0x1.8p52;
      const auto whole = hn::Add(hn::ShiftLeft<32>(high.bits()), hn::Sub(low.bits(), Lanes(0x1.8p52).bits()));
      hn::StoreU(hn::BitCast(Signed(), whole), Signed(), to);
    } else {
      hn::StoreU(hn::ConvertTo(Signed(), v_), Signed(), to);
    }
  }
  [[nodiscard]] double first() const { return hn::GetLane(v_); }

  friend Lanes operator+(Lanes a, Lanes b) { return Lanes(hn::Add(a.v_, b.v_)); }
  friend Lanes operator-(Lanes a, Lanes b) { return Lanes(hn::Sub(a.v_, b.v_)); }
  friend Lanes operator*(Lanes a, Lanes b) { return Lanes(hn::Mul(a.v_, b.v_)); }
  friend Lanes operator/(Lanes a, Lanes b) { return Lanes(hn::Div(a.v_, b.v_)); }
  friend Lanes operator-(Lanes a) { return Lanes(hn::Neg(a.v_)); }
  friend Lanes abs(Lanes a) { return Lanes(hn::Abs(a.v_)); }
  friend Lanes sqrt(Lanes a) { return Lanes(hn::Sqrt(a.v_)); }
  friend Lanes ceil(Lanes a) { return Lanes(hn::Ceil(a.v_)); }
  friend Lanes floor(Lanes a) { return Lanes(hn::Floor(a.v_)); }

  /// a b + c with one rounding, also where the target has no such instruction.
  friend Lanes fma(Lanes a, Lanes b, Lanes c) {
#if HWY_NATIVE_FMA
    return Lanes(hn::MulAdd(a.v_, b.v_, c.v_));
#else
    std::array<std::array<double, count>, 3> lanes;
    a.store(lanes[0].data());
    b.store(lanes[1].data());
    c.store(lanes[2].data());
    for (std::size_t i = 0; i < count; ++i) lanes[0][i] = plain_fma(lanes[0][i], lanes[1][i], lanes[2][i]);
    return load(lanes[0].data());
#endif
  }

  friend Mask operator<(Lanes a, Lanes b) { return {hn::Lt(a.v_, b.v_)}; }
  friend Mask operator<=(Lanes a, Lanes b) { return {hn::Le(a.v_, b.v_)}; }
  friend Mask same(Lanes a, Lanes b) { return {hn::Eq(a.v_, b.v_)}; }
  /// least <= a < most, for positive bounds.
  friend Mask between(Lanes a, double least, double most) { return (least <= a) & (a < most); }
  friend Lanes blend(Mask mask, Lanes if_true, Lanes if_false) {
    return Lanes(hn::IfThenElse(mask.bits, if_true.v_, if_false.v_));
  }

  /// a > b ? a : b, so a NaN in `a` gives `b`. The x86 instruction is exactly that.
  friend Lanes greater_of(Lanes a, Lanes b) {
    if constexpr (is_x86_vector) return Lanes(hn::Max(a.v_, b.v_));
    return blend(b < a, a, b);
  }
  /// a < b ? a : b.
  friend Lanes lesser_of(Lanes a, Lanes b) {
    if constexpr (is_x86_vector) return Lanes(hn::Min(a.v_, b.v_));
    return blend(a < b, a, b);
  }

  /// The next double above a finite one whose sign bit is clear.
  friend Lanes successor(Lanes a) { return from_bits(hn::Add(a.bits(), pattern(1))); }
  /// The next double below a positive one.
  friend Lanes predecessor(Lanes a) { return from_bits(hn::Sub(a.bits(), pattern(1))); }

  /// The k and m with y = 2^k m and m in [c, 2c), for a positive normal y, where c is sqrt(1/2) rounded.
  friend std::array<Lanes, 2> split_exponent(Lanes y) {
    constexpr std::uint64_t c = 0x3FE6A09E667F3BCD;
    const auto shifted = hn::Add(y.bits(), pattern((bias << 52) - c));
    const Lanes k = from_bits(hn::Or(hn::ShiftRight<52>(shifted), Lanes(0x1p52).bits())) - (0x1p52 + bias);
    return {k, from_bits(hn::Add(hn::And(shifted, pattern((1ULL << 52) - 1)), pattern(c)))};
  }

  /// x 2^k with one rounding, for a whole k with |k| <= 1200, and x zero or of magnitude in [2^-400, 2^400].
  friend Lanes scale(Lanes x, Lanes k) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    if constexpr (count == 8) return Lanes(hn::Vec<D>{_mm512_scalef_pd(x.v_.raw, k.v_.raw)});
#endif
    const auto biased_twice = (k + (0x1p52 + 2 * bias)).bits();
    const auto half = hn::ShiftRight<1>(biased_twice);
    return x * from_bits(hn::ShiftLeft<52>(half)) * from_bits(hn::ShiftLeft<52>(hn::Sub(biased_twice, half)));
  }

 private:
  static constexpr bool is_x86_vector = HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3;
  static constexpr std::uint64_t bias = 1023;

  static auto pattern(std::uint64_t bits) { return hn::Set(Unsigned(), bits); }
  static Lanes from_bits(hn::Vec<Unsigned> bits) { return Lanes(hn::BitCast(D(), bits)); }
  [[nodiscard]] auto bits() const { return hn::BitCast(Unsigned(), v_); }

  mutable hn::Vec<D> v_;
};

using Wide = Lanes<hn::ScalableTag<double>>;
/// One value, repeated in the narrowest register, where bit tricks cost no move to an integer register.
using Single = Lanes<hn::CappedTag<double, 2>>;

}  // namespace tailbound::core::TAILBOUND_TARGET
