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

/// The safe end of x as a decimal of at most `digits` significant digits.
std::string decimal(const Precise& x, Rounding rounding, int digits);

/// The same, if it is also the exact value rounded that way.
std::optional<std::string> best_decimal(const Precise& x, Rounding rounding, int digits);

}  // namespace tailbound::core
