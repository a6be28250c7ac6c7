// Floating-point environments in which a caller may use the library.
#pragma once

#include <cfenv>
#include <string>

namespace tailbound::testing {

struct Environment {
  const char* name;
  int rounding = FE_TONEAREST;
  /// Subnormal operands and results become 0.
  bool flushes = false;
  bool has_flags_set = false;
  /// Most AArch64 processors cannot trap, and ignore this.
  bool traps = false;

  void impose() const;
};

/// The registers that hold this thread's modes and exception flags.
std::string environment_registers();

}  // namespace tailbound::testing
