// Shares blocks among threads and functions, and reports what they find.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tailbound::testing {

struct Plan {
  double inputs = 1e8;
  std::uint64_t seed = 1;
  unsigned threads = 1;
  std::string functions = ".*";
  std::optional<std::uint64_t> block{};
  double slow_seconds = 2;
  bool show_undecided = false;
};

/// Returns whether all is well.
bool run(const Plan& plan);

}  // namespace tailbound::testing
