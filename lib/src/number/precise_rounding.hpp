// The ends of a Precise, by the direction in which a result is rounded.
#pragma once

#include <tailbound/results.hpp>

#include "number/precise_state.hpp"

namespace tailbound::core {

inline mpfr_rnd_t mpfr_mode(Rounding rounding) { return rounding == Rounding::up ? MPFR_RNDU : MPFR_RNDD; }

inline mpfr_srcptr safe_end(const Precise& x, Rounding rounding) {
  return rounding == Rounding::up ? x.state().hi : x.state().lo;
}
inline mpfr_srcptr bold_end(const Precise& x, Rounding rounding) {
  return rounding == Rounding::up ? x.state().lo : x.state().hi;
}

}  // namespace tailbound::core
