// What a formula may ask of its number type: Fast, Centred, Precise or Expression.
//
// Arithmetic    + - * /, abs, positive_part, min, max, square, sqrt, exp, log, log1p
// Special       bennett_h(x) = h(max(x, 0)) and bennett_h_below(x) = h(-clamp(x, 0, 1)),
//               where h(x) = (1 + x) ln(1 + x) - x
// Constants     an int, R::ln2(), R::pi(); R::infinity() only as a result, through select, min or max
// Conditions    < and <=, joined by &&, || and !, and used by select
//
// select evaluates both branches. Every operation therefore accepts any operands, and encloses its value
// whenever that is defined.
#pragma once

#include <concepts>

namespace tailbound::core {

template <class R>
using Condition = typename R::Condition;

/// An `if` on a comparison does not compile. Nor does a floating literal, which Fast and Precise refuse.
template <class R>
concept Real = std::convertible_to<int, R> && !std::constructible_from<bool, Condition<R>>;

template <Real R>
Condition<R> equal(const R& a, const R& b) {
  return a <= b && b <= a;
}

/// first() or second(), for a choice that a whole call shares, such as its side.
template <class First, class Second>
auto either(bool is_first, const First& first, const Second& second) {
  using R = decltype(first());
  if constexpr (requires { R::either(is_first, first, second); }) {
    return R::either(is_first, first, second);
  } else {
    return is_first ? first() : second();
  }
}

/// A select whose first branch is costly and seldom needed.
template <Real R, class Rare>
R select_rarely(const Condition<R>& condition, const Rare& if_true, const R& if_false) {
  if constexpr (requires { possibly(condition); }) {
    if (!possibly(condition)) return if_false;
  }
  return select(condition, if_true(), if_false);
}

// Centred numbers do better than these definitions: they keep their centre, or what they know of their
// tightness.

template <Real R>
R twice(const R& x) {
  return 2 * x;
}

/// A difference that cannot cancel, for a and b that are not negative.
template <Real R>
R twice_less(const R& a, const R& b) {
  return 2 * a - min(a, b);
}

/// x - ln(1 + x) at max(x, 0), free of cancellation.
template <Real R>
R log_excess(const R& argument) {
  const R x = positive_part(argument);
  return (1 + x) * bennett_h_below(x / (1 + x));
}

/// Marks the logarithm of a tail.
template <Real R>
R as_log_tail(const R& x) {
  return x;
}

/// Marks a union bound, or its logarithm, which only scales or shifts that of one event.
template <Real R>
R as_tight_as(const R& united, const R& /*one*/) {
  return united;
}

/// Marks a result that is tight for all the inputs that Centred numbers take. The formula's page says why. It
/// spares the end that only a test of tightness would need.
template <Real R>
R known_tight(const R& x) {
  return x;
}

/// factor exp(x). It underflows only when the product does.
template <Real R>
R times_exp(const R& factor, const R& x) {
  const R half = exp(x / 2);
  return factor * half * half;
}

/// Delta in both forms: its value decides exact ties, and the logarithm of its inverse cannot underflow.
template <class R>
struct DeltaAndLog {
  R value;
  R log_inverse;
};

/// 1 - p, for a probability.
template <Real R>
R complement(const R& p) {
  return positive_part(1 - p);
}

}  // namespace tailbound::core
