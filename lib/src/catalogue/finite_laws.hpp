// Chernoff's bound for a law given by its atoms.
#pragma once

#include "bounds/finite.hpp"

namespace tailbound::core {
using Group = std::tuple<Finite>;
}
