// Exact numbers, against a regular expression for their form and MPFR for their value.
#include <mpfr.h>
#include <regex.h>

#include <tailbound/rational.hpp>

#include "target.hpp"

namespace tailbound::fuzz {
namespace {

class Pattern {
 public:
  explicit Pattern(const std::string& text) {
    require(regcomp(&compiled_, text.c_str(), REG_EXTENDED | REG_NOSUB) == 0, "the pattern compiles");
  }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern() { regfree(&compiled_); }

  [[nodiscard]] bool is_in(const std::string& text) const {
    return text.find('\0') == std::string::npos && regexec(&compiled_, text.c_str(), 0, nullptr, 0) == 0;
  }

 private:
  regex_t compiled_{};
};

struct Float {
  Float() { mpfr_init2(value, 200); }
  Float(const Float&) = delete;
  Float& operator=(const Float&) = delete;
  ~Float() { mpfr_clear(value); }
  mpfr_t value;
};

void read_term(const std::string& term, Float& result) {
  const std::size_t caret = term.find('^');
  mpfr_set_str(result.value, term.substr(0, caret).c_str(), 10, MPFR_RNDN);
  if (caret != std::string::npos)
    mpfr_pow_si(result.value, result.value, std::stol(term.substr(caret + 1)), MPFR_RNDN);
}

void check_value(std::string text, const Rational& value) {
  const bool negative = text.starts_with('-');
  if (negative) text.erase(0, 1);
  const std::size_t slash = text.find('/');
  Float expected;
  Float divisor;
  read_term(text.substr(0, slash), expected);
  read_term(slash == std::string::npos ? "1" : text.substr(slash + 1), divisor);
  mpfr_div(expected.value, expected.value, divisor.value, MPFR_RNDN);
  if (mpfr_zero_p(expected.value) != 0) return require(value == 0, "the value is 0");
  mpfr_div_q(expected.value, expected.value, value.backend().data(), MPFR_RNDN);
  mpfr_sub_si(expected.value, expected.value, negative ? -1 : 1, MPFR_RNDN);
  require(std::abs(mpfr_get_d(expected.value, MPFR_RNDN)) < 0x1p-160, "MPFR reads the same value");
}

bool check(std::string_view input) {
  static const std::string term = R"(([0-9]+\^[-+]?[0-9]+|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?))";
  static const Pattern form("^[-+]?" + term + "(/" + term + ")?$");
  static const Pattern may_be_too_large(R"([eE^][-+]?[0-9]{4}|[0-9]{1000}\^)");
  static const Pattern has_zero_term(R"((^[-+]?|/)[0.]+([eE^]|$))");
  const std::string text(input);
  Rational value;
  if (refusal_by([&] { value = to_rational(Number(input)); })) {
    require(!form.is_in(text) || may_be_too_large.is_in(text) || has_zero_term.is_in(text),
            "the refusal has a cause");
    return false;
  }
  require(form.is_in(text), "only a number is accepted");
  check_value(text, value);
  if (!may_be_too_large.is_in(text) && text.size() < 40)
    require(to_rational(Number(value.str())) == value, "it reads back from its own fraction");
  return true;
}

std::vector<std::string> seeds() {
  return {
      "0.05", "-1/3", "1e-400",        "2^-128",     "+007.250E+2/10^19", ".5/5.",
      "1/0",  "0^0",  "2^99999999999", "1e-1000001", "1^2147483647",      "123456789012345678901234567890",
      "nan"};
}

}  // namespace

const Target number{"number", seeds, check};

}  // namespace tailbound::fuzz
