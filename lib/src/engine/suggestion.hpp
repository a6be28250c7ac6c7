// What a mistyped name was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tailbound::core {

/// The closest of the names by edit distance, as a hint to append to a message; empty if none is close.
std::string suggestion(std::string_view word, const std::vector<std::string>& names);

}  // namespace tailbound::core
