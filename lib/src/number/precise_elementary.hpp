// What the elementary functions of Precise numbers share: one evaluation encloses a narrow interval.
#pragma once

#include "number/precise_state.hpp"

namespace tailbound::core {

using MpfrFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

/// A width, absolute or relative, below which a bound on the slope is as good as the slope.
constexpr long narrow_bits = 32;

inline bool is_small(mpfr_srcptr step) { return !is_infinite(step) && exponent(step) <= -narrow_bits; }

/// `rise(step, f)` turns the interval's width into a bound on the function's increase from its value f, or
/// returns false if the interval is too wide.
template <class Rise>
Precise from_lower_end(MpfrFunction function, const Precise& x, const Rise& rise) {
  return make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    set_above(hi, lo, function(lo, x.state().lo, MPFR_RNDD));
    if (mpfr_equal_p(x.state().lo, x.state().hi) != 0) return;
    End step(short_bits);
    mpfr_sub(step, x.state().hi, x.state().lo, MPFR_RNDU);
    if (mpfr_number_p(lo) != 0 && is_regular(step) && rise(step, hi)) {
      mpfr_add(hi, hi, step, MPFR_RNDU);
    } else {
      function(hi, x.state().hi, MPFR_RNDU);
    }
  });
}

inline bool is_exactly(const Precise& x, int value) {
  return mpfr_cmp_si_2exp(x.state().lo, value, 0) == 0 && mpfr_cmp_si_2exp(x.state().hi, value, 0) == 0;
}

}  // namespace tailbound::core
