// On a CPU without the instruction, glibc's fma clears x87 exception flags, which StandardEnvironment does
// not save.
#pragma once

#include <cfenv>
#include <cstdint>

#include "number/environment.hpp"

namespace tailbound::core {

/// Returns compute(x), which may call the C library's fma.
template <class Compute>
double keeping_x87_flags(double x, const Compute& compute) {
#if defined(__x86_64__)
  std::uint16_t status = 0;
  // Reading the flags takes several times as long as the instruction.
  if (!__builtin_cpu_supports("fma")) asm volatile("fnstsw %0" : "=a"(status));
  if ((status & 0x3F) != 0) [[unlikely]] {
    std::fenv_t saved;
    std::fegetenv(&saved);
    const double result = pinned(compute(pinned(x)));
    std::fesetenv(&saved);
    return result;
  }
#endif
  return compute(pinned(x));
}

}  // namespace tailbound::core
