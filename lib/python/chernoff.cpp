// Expressions with Python's operators, and the inequality of a log-MGF written with them.
#include <nanobind/stl/vector.h>

#include <stdexcept>
#include <tailbound/chernoff.hpp>
#include <tailbound/rational.hpp>

#include "bindings.hpp"
#include "functions.hpp"

namespace tailbound::python {
namespace {

/// Built from its binary digits, as a double may not hold it.
Expression integer_tree(const boost::multiprecision::mpz_int& value) {
  constexpr unsigned chunk_bits = 53;
  constexpr unsigned max_bits = 1000;
  if (value < 0) return -integer_tree(-value);
  if ((value >> max_bits) != 0) throw std::domain_error("log_mgf has a constant of more than 1000 bits");
  const boost::multiprecision::mpz_int high = value >> chunk_bits;
  const boost::multiprecision::mpz_int rest = value - (high << chunk_bits);
  const Expression low =
      rest <= INT_MAX ? Expression(rest.convert_to<int>()) : Expression(rest.convert_to<double>());
  return high == 0 ? low : integer_tree(high) * 0x1p53 + low;
}

Expression tree_of(nb::handle value) {
  if (nb::isinstance<Expression>(value)) return nb::cast<Expression>(value);
  const cli::Scalar scalar = scalar_of(value, "log_mgf");
  if (const auto* real = std::get_if<double>(&scalar)) return *real;
  const Rational exact = to_rational(cli::exact_number(scalar, "log_mgf"));
  const Expression top = integer_tree(numerator(exact));
  return denominator(exact) == 1 ? top : top / integer_tree(denominator(exact));
}

Expression power(const Expression& base, int exponent) {
  if (exponent < 0) return 1 / (power(base, -(exponent + 1)) * base);
  if (exponent <= 1) return exponent == 0 ? 1 : base;
  const Expression even = square(power(base, exponent / 2));
  return exponent % 2 == 0 ? even : even * base;
}

using Unary = Expression (*)(const Expression&);
using Binary = Expression (*)(const Expression&, const Expression&);

void bind_operator(nb::class_<Expression>& type, const char* name, const char* reflected, Binary operation) {
  type.def(name, [operation](const Expression& a, nb::handle b) { return operation(a, tree_of(b)); });
  type.def(reflected, [operation](const Expression& a, nb::handle b) { return operation(tree_of(b), a); });
}

[[noreturn]] void refuse_value() {
  throw nb::type_error(
      "lambda has no value here: use tailbound.exp, log, log1p, expm1 and sqrt, and no `if`");
}

}  // namespace

void bind_chernoff(nb::module_& module) {
  nb::class_<Expression> type(module, "Expression",
                              "The argument of a log-MGF, and what is computed from it.");
  bind_operator(type, "__add__", "__radd__", tailbound::operator+);
  bind_operator(type, "__sub__", "__rsub__", tailbound::operator-);
  bind_operator(type, "__mul__", "__rmul__", tailbound::operator*);
  bind_operator(type, "__truediv__", "__rtruediv__", tailbound::operator/);
  type.def("__neg__", [](const Expression& x) { return -x; })
      .def("__abs__", [](const Expression& x) { return abs(x); })
      .def("__pow__", power)
      .def("__bool__", [](const Expression& /*x*/) -> bool { refuse_value(); })
      .def("__float__", [](const Expression& /*x*/) -> double { refuse_value(); });

  const std::array<std::pair<const char*, Unary>, 5> functions{
      {{"exp", exp}, {"expm1", expm1}, {"log", log}, {"log1p", log1p}, {"sqrt", sqrt}}};
  for (const auto& [name, function] : functions) {
    module.def(
        name, [function = function](nb::handle x) { return function(tree_of(x)); }, "For use in a log-MGF.");
  }

  module.def("lambda_variable", lambda_variable);
  module.def("chernoff_readings", [](nb::handle log_mgf, double low, double high) {
    const Inequality inequality = chernoff(tree_of(log_mgf), LambdaRange{low, high});
    std::vector<Callee> readings;
    for (int reading = 0; reading <= static_cast<int>(detail::Reading::rate); ++reading) {
      const detail::ReadingOf bound = inequality.reading(static_cast<detail::Reading>(reading));
      readings.push_back({&bound.entry(), inequality, {bound.prefix().arguments, bound.prefix().size}});
    }
    return readings;
  });
}

}  // namespace tailbound::python
