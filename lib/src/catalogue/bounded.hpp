// Bounds for terms with a known range.
#pragma once

#include "bounds/bennett.hpp"
#include "bounds/bernoulli.hpp"
#include "bounds/bernstein.hpp"
#include "bounds/hoeffding.hpp"

namespace tailbound::core::groups {
using bounded = std::tuple<Bennett, Bernoulli, Bernstein, Hoeffding>;
}
