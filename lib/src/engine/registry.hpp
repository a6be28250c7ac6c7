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

}  // namespace tailbound::core
