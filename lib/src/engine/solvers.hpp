// The entries that are solvers. They have no kernels, no trees and no precision loop.
#pragma once

#include <vector>

#include "engine/implementation.hpp"

namespace tailbound::core {

std::vector<Entry> solver_entries();

}  // namespace tailbound::core
