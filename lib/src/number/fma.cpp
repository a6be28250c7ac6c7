#include "number/fma.hpp"

#if defined(__x86_64__)
#include <cfenv>
#include <cmath>
#include <cstdint>

#include "number/environment.hpp"

// On a CPU without the instruction, glibc's fma clears some of those flags. They are rarely set.
double tailbound::core::plain_fma(double a, double b, double c) {
  std::uint16_t status = 0;
  asm volatile("fnstsw %0" : "=a"(status));
  if ((status & 0x3F) == 0) return std::fma(a, b, c);
  std::fenv_t saved;
  std::fegetenv(&saved);
  const double result = pinned(std::fma(pinned(a), b, c));
  std::fesetenv(&saved);
  return result;
}
#endif
