// Chernoff's bound for a law given by its atoms.
#pragma once

#include "bounds/finite.hpp"

namespace tailbound::core::groups {
using finite_laws = std::tuple<Finite>;
}
