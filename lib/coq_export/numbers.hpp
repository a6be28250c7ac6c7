// The number types on symbols, how they print, and the list of their operations.
#pragma once

#include "calls.hpp"
// The overloads above come first, because qualified calls are bound where a template is defined.
#include <functional>
#include <string>

#include "number/centred.hpp"

template <>
struct tailbound::core::CountFor<tailbound::symbolic::Double> {
  using Type = symbolic::Integer;
};

namespace tailbound::symbolic {

namespace kernel = core::kernel;
using Fast = core::Fast<Double>;
using Centred = core::Centred<Double>;
using Verdict = core::FastCondition<Double>;

inline Term quote(bool flag) { return Mask::of(flag).id; }
inline Term quote(Mask mask) { return mask.id; }
inline Term quote(Double x) { return x.id; }
inline Term quote(const kernel::Scaled<Double>& x) {
  return term("Scaled _ _", {x.mantissa.id, x.exponent.id});
}
inline Term quote(const kernel::Logarithm<Double>& x) {
  return term("Logarithm _ _ _", {x.s.id, x.tail.id, x.value.id});
}
inline Term quote(const kernel::Entropy<Double>& x) { return term("Entropy _ _", {x.h.id, x.log1p.id}); }
inline Term quote(const Verdict& x) {
  return term("Verdict _ _ _", {x.certain.id, x.possible.id, quote(x.decided)});
}
inline Term quote(const Fast& x) {
  return term("Fast _ _ _ _", {x.lo.id, x.hi.id, quote(x.nonnegative), quote(x.point)});
}
inline Term quote(const Centred& x) {
  return term("Centred _ _ _ _", {quote(x.ends), x.centre.id, x.roundings.id, x.reach.id});
}

/// Calls visit(name, code) for each operation from one number to another.
template <class Visit>
void each_unary(const Visit& visit) {
  visit("neg", [](const auto& x) { return -x; });
  visit("abs", [](const auto& x) { return abs(x); });
  visit("pos", [](const auto& x) { return positive_part(x); });
  visit("square", [](const auto& x) { return square(x); });
  visit("twice", [](const auto& x) { return twice(x); });
  visit("sqrt", [](const auto& x) { return sqrt(x); });
  visit("exp", [](const auto& x) { return exp(x); });
  visit("log", [](const auto& x) { return log(x); });
  visit("log1p", [](const auto& x) { return log1p(x); });
  visit("log_excess", [](const auto& x) { return log_excess(x); });
  visit("h_above", [](const auto& x) { return bennett_h(x); });
  visit("h_below", [](const auto& x) { return bennett_h_below(x); });
}

template <class Visit>
void each_binary(const Visit& visit) {
  visit("add", std::plus());
  visit("sub", std::minus());
  visit("mul", std::multiplies());
  visit("div", std::divides());
  visit("twice_less", [](const auto& x, const auto& y) { return twice_less(x, y); });
  visit("min", [](const auto& x, const auto& y) { return min(x, y); });
  visit("max", [](const auto& x, const auto& y) { return max(x, y); });
}

/// Tables that pair a Coq term with what the compiled code makes of it, on real doubles.
std::string observations();

}  // namespace tailbound::symbolic
