// Refusals that the policies and the runner share.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace tailbound::core {

[[noreturn]] inline void refuse_value(const std::string& name, const std::string& value,
                                      const std::string& allowed) {
  throw std::domain_error(name + " is " + value + ", but must be " + allowed);
}

inline void check_arm(std::size_t arm, std::size_t arms) {
  if (arm >= arms) refuse_value("arm", std::to_string(arm), "below " + std::to_string(arms));
}

}  // namespace tailbound::core
