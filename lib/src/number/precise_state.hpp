// The inside of a Precise, for the few functions that call MPFR themselves.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <tailbound/rational.hpp>

#include "number/precise.hpp"

// After GMP, so that it declares its functions on rationals.
#include <mpfr.h>

namespace tailbound::core {

/// Holds any double or count, and any bound on an error. MPFR is quickest when all operands are this short
/// and of one precision, so the first pass for a double, or for up to 20 digits, has it too.
constexpr long short_bits = 100;

/// The precision of this thread's outermost WorkingPrecision: what the caller asked for.
long asked_bits();

/// An MPFR number of fixed precision, which up to 100 digits needs no allocation of its own.
class End {
 public:
  explicit End(long bits = WorkingPrecision::bits()) {
    const auto limbs = static_cast<std::size_t>(bits + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS;
    if (limbs > few_limbs_.size()) many_limbs_.reset(new mp_limb_t[limbs]);
    mpfr_custom_init_set(value_, MPFR_NAN_KIND, 0, bits, many_limbs_ ? many_limbs_.get() : few_limbs_.data());
  }
  End(const End&) = delete;
  End& operator=(const End&) = delete;
  operator mpfr_ptr() { return value_; }
  operator mpfr_srcptr() const { return value_; }

 private:
  mpfr_t value_;
  std::array<mp_limb_t, 7> few_limbs_;
  std::unique_ptr<mp_limb_t[]> many_limbs_;
};

inline int sign(mpfr_srcptr x) { return mpfr_sgn(x); }
inline bool is_infinite(mpfr_srcptr x) { return mpfr_inf_p(x) != 0; }
/// Neither 0 nor infinite.
inline bool is_regular(mpfr_srcptr x) { return mpfr_regular_p(x) != 0; }
/// The e with 2^(e-1) <= |x| < 2^e, for a regular x.
inline long exponent(mpfr_srcptr x) { return mpfr_get_exp(x); }

/// lo <= value <= hi always holds, and neither end is NaN.
struct Precise::State {
  explicit State(long bits) : lo(bits), hi(bits) {}

  End lo;
  End hi;
  /// The ends are known to be equal and finite, so one rounded operation gives both ends of a result.
  bool is_point = false;
  std::optional<Rational> exact;
};

/// An interval whose ends `fill(lo, hi)` writes. A NaN end becomes infinite.
template <class Fill>
Precise make_interval(const Fill& fill, long bits = WorkingPrecision::bits()) {
  auto state = std::make_shared<Precise::State>(bits);
  mpfr_ptr lo = state->lo;
  mpfr_ptr hi = state->hi;
  fill(lo, hi);
  if (mpfr_nan_p(lo) != 0) mpfr_set_inf(lo, -1);
  if (mpfr_nan_p(hi) != 0) mpfr_set_inf(hi, 1);
  return Precise(std::move(state));
}

/// Gives `lo`, which an MPFR function has rounded down with this return value, its upper end.
inline void set_above(mpfr_ptr hi, mpfr_srcptr lo, int inexact) {
  mpfr_set(hi, lo, MPFR_RNDU);
  if (inexact != 0) mpfr_nextabove(hi);
}

/// Exactly x.
Precise make_point(mpfr_srcptr x);

/// Stays exact if the working precision keeps rationals and the value is not too long.
Precise make_rational(const Rational& value);

/// Whether x has one sign, and its width is below 2^-bits times each of its numbers.
bool is_narrow(const Precise& x, long bits);

}  // namespace tailbound::core
