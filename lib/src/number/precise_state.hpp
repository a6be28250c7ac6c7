// The inside of a Precise, for the few functions that call MPFR themselves.
#pragma once

#include <boost/multiprecision/mpfr.hpp>
#include <memory>
#include <optional>
#include <tailbound/rational.hpp>

#include "number/precise.hpp"

namespace tailbound::core {

/// A Boost float at the working precision. Boost's operators round to nearest, so only MPFR calls touch it.
class End {
 public:
  // Giving the digits keeps Boost's process-wide default precision out of it.
  End() : value_(0, static_cast<unsigned>(WorkingPrecision::bits() * 302 / 1000)) {
    mpfr_set_prec(*this, WorkingPrecision::bits());
  }
  End(const End&) = delete;
  End& operator=(const End&) = delete;
  operator mpfr_ptr() { return value_.backend().data(); }
  operator mpfr_srcptr() const { return value_.backend().data(); }

 private:
  boost::multiprecision::mpfr_float value_;
};

inline int sign(mpfr_srcptr x) { return mpfr_sgn(x); }
inline bool is_infinite(mpfr_srcptr x) { return mpfr_inf_p(x) != 0; }

/// lo <= value <= hi always holds, and neither end is NaN.
struct Precise::State {
  End lo;
  End hi;
  std::optional<Rational> exact;
};

/// An interval whose ends `fill(lo, hi)` writes. A NaN end becomes infinite.
template <class Fill>
Precise make_interval(const Fill& fill) {
  auto state = std::make_shared<Precise::State>();
  mpfr_ptr lo = state->lo;
  mpfr_ptr hi = state->hi;
  fill(lo, hi);
  if (mpfr_nan_p(lo) != 0) mpfr_set_inf(lo, -1);
  if (mpfr_nan_p(hi) != 0) mpfr_set_inf(hi, 1);
  return Precise(std::move(state));
}

/// Stays exact if the working precision keeps rationals and the value is not too long.
Precise make_rational(const Rational& value);

}  // namespace tailbound::core
