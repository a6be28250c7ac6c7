// Inverts a curve that has no closed-form inverse.
//
// A Curve is a struct with
//   value(x, parameters...)           a formula that rises strictly in x on (0, limit)
//   guess(level, parameters...)       the crossing in plain doubles; it is checked, not trusted
#pragma once

#include <functional>
#include <tailbound/expression.hpp>

#include "number/centred.hpp"
#include "number/fast.hpp"
#include "number/precise.hpp"

namespace tailbound::core {

/// How far a guess is moved each way before it is verified.
constexpr double root_margin = 0x1p-39;

/// The supremum of 0 and the x in (0, limit) with Curve::value(x, parameters...) <= level.
template <class Curve, class F, class... Parameters>
Fast<F> root(const Fast<F>& level, const Fast<F>& limit, const Parameters&... parameters) {
  const Fast<F> end = positive_part(limit);
  const F guess =
      lesser_of(greater_of(Curve::guess(level.hi, parameters.hi...), 0.0), lesser_of(end.lo, 0x1p1023));
  const F below = guess * (1 - root_margin);
  const F above = guess * (1 + root_margin);
  const auto is_below = Curve::value(Fast<F>::magnitude(below), parameters...).hi <= level.lo;
  const auto is_above = level.hi <= Curve::value(Fast<F>::magnitude(above), parameters...).lo;
  return {blend(is_below & (below < end.lo), below, 0.0),
          lesser_of(blend(is_above & (0.0 < above), above, infinite), end.hi), true};
}

template <class Curve, class F, class... Parameters>
Centred<F> root(const Centred<F>& level, const Centred<F>& limit, const Parameters&... parameters) {
  return root<Curve>(level.ends, limit.ends, parameters.ends...);
}

/// The same for a rising function of Precise numbers, to nearly the working precision.
Precise find_root(const std::function<Precise(const Precise&)>& curve, const Precise& level,
                  const Precise& limit);

template <class Curve, class... Parameters>
Precise root(const Precise& level, const Precise& limit, const Parameters&... parameters) {
  return find_root([&](const Precise& x) { return Curve::value(x, parameters...); }, level, limit);
}

template <class Curve, class... Parameters>
Expression root(const Expression& level, const Expression& limit, const Parameters&... parameters) {
  return {Operation::root, {Curve::value(Expression(Operation::unknown, {}), parameters...), level, limit}};
}

}  // namespace tailbound::core
