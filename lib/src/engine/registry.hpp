// The parts of the catalogue that are not public.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/implementation.hpp"

namespace tailbound::core {

/// One entry a family, named after it, which only checks its parameters.
std::span<const Entry> families();
/// Null if there is no such function.
const Entry* try_find(std::string_view name);
/// The closest of the names by edit distance, as a hint to append to a message; empty if none is close.
std::string suggestion(std::string_view word, const std::vector<std::string>& names);

}  // namespace tailbound::core
