// Results on streams, rounded to the safe side.
#include <memory>
#include <ostream>
#include <string>

#include "number/environment.hpp"
#include "number/precise_rounding.hpp"

namespace tailbound {
namespace {

using MpfrString = std::unique_ptr<char, decltype(&mpfr_free_str)>;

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
  if (mpfr_asprintf(&raw, format, digits, core::mpfr_mode(rounding), static_cast<mpfr_ptr>(x)) < 0)
    throw std::bad_alloc();
  return MpfrString(raw, mpfr_free_str).get();
}

}  // namespace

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
