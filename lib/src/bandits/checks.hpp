// Refusals that the policies and the runner share.
#pragma once

#include <cstddef>
#include <string>

#include "engine/validate.hpp"

namespace tailbound::core {

inline void check_arm(std::size_t arm, std::size_t arms) {
  if (arm >= arms) refuse("arm", std::to_string(arm), "below " + std::to_string(arms));
}

}  // namespace tailbound::core
