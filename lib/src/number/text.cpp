#include "number/text.hpp"

#include <array>
#include <charconv>
#include <memory>
#include <ostream>

#include "number/environment.hpp"
#include "number/precise_state.hpp"

namespace tailbound {
namespace {

using MpfrString = std::unique_ptr<char, decltype(&mpfr_free_str)>;

mpfr_rnd_t mode(Rounding rounding) { return rounding == Rounding::up ? MPFR_RNDU : MPFR_RNDD; }

std::string rounded(mpfr_srcptr x, Rounding rounding, int digits) {
  if (core::sign(x) == 0) return "0";
  const std::string sign = core::sign(x) < 0 ? "-" : "";
  if (core::is_infinite(x)) return sign + "inf";
  mpfr_exp_t point = 0;
  const MpfrString raw(mpfr_get_str(nullptr, &point, 10, digits, x, mode(rounding)), mpfr_free_str);
  std::string figures = raw.get() + sign.size();
  figures.erase(figures.find_last_not_of('0') + 1);
  const auto length = static_cast<mpfr_exp_t>(figures.size());
  if (point < -4 || point > digits) {
    if (length > 1) figures.insert(1, ".");
    return sign + figures + "e" + std::to_string(point - 1);
  }
  if (point <= 0) return sign + "0." + std::string(-point, '0') + figures;
  return sign + (length > point ? figures.insert(point, ".") : figures.append(point - length, '0'));
}

std::string in_style_of(const std::ostream& stream, double value, Rounding rounding) {
  const core::StandardEnvironment environment;
  const core::WorkingPrecision precision(64, false);
  const auto notation = stream.flags() & std::ios::floatfield;
  const char* format = notation == std::ios::fixed        ? "%.*R*f"
                       : notation == std::ios::scientific ? "%.*R*e"
                       : notation == std::ios::floatfield ? "%.*R*a"
                                                          : "%.*R*g";
  const int digits = notation == std::ios::floatfield ? -1 : static_cast<int>(stream.precision());
  core::End x;
  mpfr_set_d(x, value, MPFR_RNDN);
  char* raw = nullptr;
  if (mpfr_asprintf(&raw, format, digits, mode(rounding), static_cast<mpfr_ptr>(x)) < 0)
    throw std::bad_alloc();
  return MpfrString(raw, mpfr_free_str).get();
}

}  // namespace

std::string core::quoted(std::string_view text) {
  constexpr std::size_t shown = 60;
  std::string result{text.substr(0, shown)};
  for (char& letter : result) {
    if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') letter = '?';
  }
  return '"' + result + (text.size() > shown ? "...\"" : "\"");
}

std::string core::shortest(double value) {
  std::array<char, 32> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::string core::decimal(const Precise& x, Rounding rounding, int digits) {
  return rounded(rounding == Rounding::up ? x.state().hi : x.state().lo, rounding, digits);
}

std::optional<std::string> core::best_decimal(const Precise& x, Rounding rounding, int digits) {
  const bool up = rounding == Rounding::up;
  const std::string safe = decimal(x, rounding, digits);
  const std::string bold = rounded(up ? x.state().lo : x.state().hi, rounding, digits);
  if (bold == safe) return safe;
  const auto& exact = x.state().exact;
  if (!exact) return std::nullopt;
  const Rational candidate = to_rational(Number{bold});
  return (up ? *exact <= candidate : candidate <= *exact) ? bold : safe;
}

std::ostream& operator<<(std::ostream& stream, UpperBound bound) {
  return stream << in_style_of(stream, bound.value(), Rounding::up);
}

std::ostream& operator<<(std::ostream& stream, LowerBound bound) {
  return stream << in_style_of(stream, bound.value(), Rounding::down);
}

std::ostream& operator<<(std::ostream& stream, Interval interval) {
  return stream << "[" + in_style_of(stream, interval.low.value(), Rounding::down) + ", " +
                       in_style_of(stream, interval.high.value(), Rounding::up) + "]";
}

std::ostream& operator<<(std::ostream& stream, const Decimal& decimal) { return stream << decimal.text(); }

}  // namespace tailbound
