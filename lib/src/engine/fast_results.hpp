// Picks the end of a result to return, and judges whether it is tight.
#pragma once

#include <tailbound/catalogue.hpp>

#include "number/centred.hpp"
#include "number/fast.hpp"
#include "special/counting.hpp"

namespace tailbound::core {

/// The end to return, and the lanes in which it is provably tight.
template <class F, class Value = F>
struct Rounded {
  Value value;
  typename F::Mask tight;
};

/// Adding 0 turns -0 into 0.
template <class F>
F safe_end(const Fast<F>& x, bool up) {
  const F end = up ? x.hi : x.lo;
  return x.nonnegative ? end : end + 0.0;
}

/// 2^-37 < 1e-11
constexpr double inverse_tolerance = 0x1p37;

/// Tight for a given magnitude, whatever the size of x.
template <class F>
Rounded<F> rounded(const Fast<F>& x, const catalogue::Output& output, const Fast<F>& magnitude) {
  return {safe_end(x, output.rounding == Rounding::up), (x.hi - x.lo) * inverse_tolerance <= magnitude.lo};
}

template <class F>
Rounded<F> rounded(const Fast<F>& x, const catalogue::Output& output) {
  using catalogue::Scale;
  const bool up = output.rounding == Rounding::up;
  if (output.scale == Scale::integer) {
    const F low = up ? ceil(x.lo) : floor(x.lo);
    return {low, same(low, up ? ceil(x.hi) : floor(x.hi)) & (abs(low) < 0x1p53)};
  }
  F magnitude = x.nonnegative ? x.lo : greater_of(greater_of(x.lo, -x.hi), 0.0);
  const F end = safe_end(x, up);
  // This usually settles it. The first form keeps a deep tail clear of subnormal numbers, which are slow.
  if (all_lanes(x.nonnegative ? x.hi * (1 - 1 / inverse_tolerance) <= x.lo
                              : (x.hi - x.lo) * inverse_tolerance <= magnitude)) [[likely]] {
    return {end, F::Mask::of(true)};
  }
  if (output.scale == Scale::logarithm) magnitude = greater_of(magnitude, 1.0);
  // 44 < ln(2^64)
  if (output.scale == Scale::probability) magnitude = blend(x.hi < 0x1p-64, magnitude * 44.0, magnitude);
  // Equal infinite ends give NaN here, and so an excess of 0.
  const F excess = greater_of((x.hi - x.lo) - 2 * smallest_double, 0.0);
  return {end, excess * inverse_tolerance <= magnitude};
}

template <class F>
Rounded<F, std::int64_t> rounded(const CountRange<Fast<F>>& x, const catalogue::Output& /*output*/) {
  return {x.least, F::Mask::of(x.least == x.most && !x.may_exceed)};
}

template <class F>
Rounded<F> rounded(const Centred<F>& x, const catalogue::Output& output) {
  using catalogue::Scale;
  const bool up = output.rounding == Rounding::up;
  const bool is_tail = up && (output.scale == Scale::probability || output.scale == Scale::logarithm);
  const bool vouched =
      output.scale != Scale::integer && x.vouched >= (is_tail ? Vouched::as_tail : Vouched::both_ends);
  return vouched ? Rounded<F>{safe_end(x.ends, up), x.tight} : rounded(x.ends, output);
}

}  // namespace tailbound::core
