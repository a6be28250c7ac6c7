#pragma once

#include <cstdint>

namespace tailbound::testing {

struct Options {
  std::uint64_t seed = 1;
  double effort = 1;
};

inline Options& options() {
  static Options instance;
  return instance;
}

}  // namespace tailbound::testing
