// Boost.Multiprecision rationals as exact arguments and results.
#pragma once

#include <boost/multiprecision/gmp.hpp>
#include <memory>
#include <tailbound/number.hpp>

namespace tailbound {

using Rational = boost::multiprecision::mpq_rational;

struct detail::Rational {
  tailbound::Rational value;
};

/// For example, Exact<Epsilon>{exactly(Rational(1, 3))}.
inline Number exactly(const Rational& value) {
  return Number{std::make_shared<const detail::Rational>(detail::Rational{value})};
}

inline Rational to_rational(const Number& number) { return number.rational().value; }

/// Throws std::domain_error for an infinity, and past Number::max_decimal_exponent.
inline Rational to_rational(const Decimal& decimal) { return to_rational(Number{decimal.text()}); }

}  // namespace tailbound
