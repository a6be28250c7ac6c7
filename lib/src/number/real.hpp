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

/// Marks the logarithm of a tail, for a number type that judges its own tightness.
template <Real R>
R as_log_tail(const R& x) {
  return x;
}

/// 1 - p, for a probability.
template <Real R>
R complement(const R& p) {
  return positive_part(1 - p);
}

}  // namespace tailbound::core
