// Numbers and users' words as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tailbound/results.hpp>

#include "number/precise.hpp"

namespace tailbound::core {

/// Users' text for a message: in quotes, cut short if long, with control characters made visible.
std::string quoted(std::string_view text);

/// The shortest text that reads back as this double.
std::string shortest(double value);

/// 2^-bits is below 10^-digits.
constexpr long bits_for(int digits) { return static_cast<long>(digits) * 3322 / 1000 + 1; }

/// The safe end of x as a decimal of at most `digits` significant digits.
std::string decimal(const Precise& x, Rounding rounding, int digits);

/// The same, if it is also the exact value rounded that way.
std::optional<std::string> best_decimal(const Precise& x, Rounding rounding, int digits);

}  // namespace tailbound::core
