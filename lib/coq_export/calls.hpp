// Overloads that print a call in place of a template's body, so that the Coq has the structure of the C++.
// Naming the type, as in just_below<Double>(x), still reaches the body. Include this before
// number/elementary.hpp.
#pragma once

#include <string>

#include "number/fast.hpp"
#include "number/kernels.hpp"
#include "symbolic.hpp"

namespace tailbound::symbolic {

/// The ends of an interval that is known to be non-negative.
inline core::Fast<Double> nonnegative_ends(Term x) {
  return {Double("lo _", {x}), Double("hi _", {x}), true};
}

inline Double just_below(Double x) { return Double("just_below _", {x.id}); }
inline Double just_above(Double x) { return Double("just_above _", {x.id}); }
inline Double sum_below(Double x) { return Double("sum_below _", {x.id}); }
inline Double sum_above(Double x) { return Double("sum_above _", {x.id}); }

inline core::Fast<Double> h_towards_zero(Double at, Double reach) {
  return nonnegative_ends(term("h_towards_zero _ _", {at.id, reach.id}));
}

/// Each table of coefficients specialises this.
template <const auto& Coefficients>
const char* polynomial_name();

template <const auto& Coefficients>
Double polynomial(Double x) {
  return Double(std::string(polynomial_name<Coefficients>()) + " _", {x.id});
}

inline core::kernel::Logarithm<Double> reduced_log(Double k, Double f) {
  const Term call = term("reduced_log _ _", {k.id, f.id});
  return {Double("log_s _", {call}), Double("log_tail _", {call}), Double("log_value _", {call})};
}

}  // namespace tailbound::symbolic

namespace tailbound::core::kernel {

inline Scaled<symbolic::Double> exp(symbolic::Double x) {
  const symbolic::Term call = symbolic::term("kernel_exp _", {x.id});
  return {symbolic::Double("mantissa _", {call}), symbolic::Double("exponent _", {call})};
}

inline symbolic::Double log(symbolic::Double y) { return symbolic::Double("kernel_log _", {y.id}); }

inline symbolic::Double log_excess(symbolic::Double x) {
  return symbolic::Double("kernel_log_excess _", {x.id});
}

inline Entropy<symbolic::Double> entropy(symbolic::Double x) {
  const symbolic::Term call = symbolic::term("kernel_entropy _", {x.id});
  return {symbolic::Double("entropy_h _", {call}), symbolic::Double("entropy_log1p _", {call})};
}

}  // namespace tailbound::core::kernel
