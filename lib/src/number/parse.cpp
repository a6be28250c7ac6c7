// Reads exact numbers from text.
#include "number/parse.hpp"

#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>
#include <tailbound/rational.hpp>

#include "number/environment.hpp"
#include "number/text.hpp"

namespace tailbound {
namespace {

using Integer = boost::multiprecision::mpz_int;

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), rest_(text) {}

  /// [sign] term [/ term]
  Rational number() {
    if (text_.size() > Number::max_characters) {
      fail("is longer than " + std::to_string(Number::max_characters) + " characters");
    }
    const bool negative = minus();
    Rational value = term();
    if (take("/")) {
      const Rational divisor = term();
      if (divisor == 0) fail("divides by zero");
      value /= divisor;
    }
    if (!rest_.empty()) malformed();
    return negative ? Rational(-value) : value;
  }

 private:
  /// digits [. digits] [e exponent], or digits ^ exponent
  Rational term() {
    std::string figures{digits()};
    if (!figures.empty() && take("^")) return power(integer(figures), exponent());
    const std::string_view fraction = take(".") ? digits() : "";
    figures += fraction;
    if (figures.empty()) malformed();
    const long shift = (take("eE") ? exponent() : 0) - static_cast<long>(fraction.size());
    return integer(figures) * power(10, shift);
  }

  [[nodiscard]] Rational power(const Integer& base, long exponent) const {
    if (base == 0 && exponent <= 0) fail("is not defined");
    long binary_exponent = 0;
    const double mantissa = mpz_get_d_2exp(&binary_exponent, base.backend().data());
    const double base_digits = std::log10(mantissa) + std::log10(2.0) * static_cast<double>(binary_exponent);
    if (base_digits * std::abs(static_cast<double>(exponent)) > Number::max_decimal_exponent + 0.5)
      too_large();
    const Rational magnitude{pow(base, static_cast<unsigned>(std::abs(exponent)))};
    return exponent < 0 ? Rational(1 / magnitude) : magnitude;
  }

  long exponent() {
    const bool negative = minus();
    const std::string_view figures = digits();
    if (figures.empty()) malformed();
    int value = 0;
    if (std::from_chars(figures.data(), figures.data() + figures.size(), value).ec != std::errc{})
      too_large();
    return negative ? -value : value;
  }

  /// Boost would read a leading zero as octal.
  static Integer integer(const std::string& figures) {
    Integer value;
    mpz_set_str(value.backend().data(), figures.c_str(), 10);
    return value;
  }

  bool minus() { return !take("+") && take("-"); }

  bool take(std::string_view any_of) {
    if (rest_.empty() || any_of.find(rest_.front()) == std::string_view::npos) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view digits() {
    const std::string_view found = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(found.size());
    return found;
  }

  [[noreturn]] void malformed() const { fail("is not a number such as 0.05, 1/3, 1e-400 or 2^-128"); }
  [[noreturn]] void too_large() const {
    const std::string limit = std::to_string(Number::max_decimal_exponent);
    fail("has a power beyond the limits 1e-" + limit + " and 1e" + limit);
  }
  [[noreturn]] void fail(const std::string& cause) const {
    throw std::domain_error(core::quoted(text_) + " " + cause);
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

Number::Number(std::string_view text) {
  const core::StandardEnvironment environment;
  *this = exactly(Parser(text).number());
}

Number Number::of_double(double value) {
  const core::StandardEnvironment environment;
  if (!std::isfinite(value)) throw std::domain_error(core::shortest(value) + " is not a finite number");
  Rational rational;
  mpq_set_d(rational.backend().data(), value);
  return exactly(rational);
}

std::optional<std::int64_t> core::as_count(const Number& number) {
  mpq_srcptr value = number.rational().value.backend().data();
  if (mpz_cmp_ui(mpq_denref(value), 1) != 0 || mpz_fits_slong_p(mpq_numref(value)) == 0) return std::nullopt;
  return mpz_get_si(mpq_numref(value));
}

std::size_t core::digits_in(const Number& number) {
  mpq_srcptr value = number.rational().value.backend().data();
  return mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10);
}

}  // namespace tailbound
