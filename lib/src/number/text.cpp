#include "number/text.hpp"

#include <array>
#include <charconv>

#include "number/precise_rounding.hpp"

namespace tailbound {
namespace {

/// The number 0.figures * 10^point, with a sign.
struct Figures {
  /// For a regular x.
  Figures(mpfr_srcptr x, mpfr_rnd_t rounding, int digits)
      : negative(core::sign(x) < 0), figures(static_cast<std::size_t>(digits) + room_for_marks, '\0') {
    mpfr_get_str(figures.data(), &point, 10, digits, x, rounding);
    if (negative) figures.erase(0, 1);
    figures.resize(digits);
  }

  void raise_last() {
    figures.erase(figures.find_last_not_of('9') + 1);
    if (figures.empty()) {
      figures = "0";
      ++point;
    }
    ++figures.back();
  }

  /// In the notation that %g would choose.
  std::string text(int digits) && {
    figures.erase(figures.find_last_not_of('0') + 1);
    const auto length = static_cast<mpfr_exp_t>(figures.size());
    if (point < -4 || point > digits) {
      if (length > 1) figures.insert(1, ".");
      figures.append("e").append(std::to_string(point - 1));
    } else if (point <= 0) {
      figures.insert(0, "0.0000", 2 - point);
    } else if (length > point) {
      figures.insert(point, ".");
    } else {
      figures.append(point - length, '0');
    }
    if (negative) figures.insert(0, "-");
    return std::move(figures);
  }

  static constexpr std::size_t room_for_marks = 8;
  bool negative;
  std::string figures;
  mpfr_exp_t point = 0;
};

std::string rounded(mpfr_srcptr x, Rounding rounding, int digits) {
  if (core::is_regular(x)) return Figures(x, core::mpfr_mode(rounding), digits).text(digits);
  return core::sign(x) == 0 ? "0" : core::sign(x) < 0 ? "-inf" : "inf";
}

/// What all of x rounds to, by one conversion, if its next figures show that it is clear of any decimal.
std::optional<std::string> rounded_as_one(const core::Precise& x, Rounding rounding, int digits) {
  constexpr int spare = 3;
  if (!is_narrow(x, core::bits_for(digits + spare))) return std::nullopt;
  const bool negative = core::sign(x.state().lo) < 0;
  // All of x is less than two units of the last figure beyond these.
  Figures inner(negative ? x.state().hi : x.state().lo, MPFR_RNDZ, digits + spare);
  if (inner.figures.ends_with("000") || inner.figures.ends_with("999")) return std::nullopt;
  inner.figures.resize(digits);
  if (negative == (rounding == Rounding::down)) inner.raise_last();
  return std::move(inner).text(digits);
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
  return rounded(safe_end(x, rounding), rounding, digits);
}

std::optional<std::string> core::best_decimal(const Precise& x, Rounding rounding, int digits) {
  if (auto common = rounded_as_one(x, rounding, digits)) return common;
  const std::string safe = decimal(x, rounding, digits);
  const std::string bold = rounded(bold_end(x, rounding), rounding, digits);
  if (bold == safe) return safe;
  const auto& exact = x.state().exact;
  if (!exact) return std::nullopt;
  const Rational candidate = to_rational(Number{bold});
  return (rounding == Rounding::up ? *exact <= candidate : candidate <= *exact) ? bold : safe;
}

}  // namespace tailbound
