#include "portability/environments.hpp"

#include <sstream>

namespace tailbound::testing {

// The members of fenv_t are those of the GNU C library.
void Environment::impose() const {
  std::fesetenv(FE_DFL_ENV);
  std::fesetround(rounding);
  if (traps) feenableexcept(FE_ALL_EXCEPT);
  std::fenv_t state;
  std::fegetenv(&state);
#if defined(__x86_64__)
  if (flushes) state.__mxcsr |= 0x8040;
  if (has_flags_set) state.__mxcsr |= 0x3F;
  if (has_flags_set) state.__status_word |= 0x3F;
#else
  if (flushes) state.__fpcr |= 1U << 24;
  if (has_flags_set) state.__fpsr |= 0x9F;
#endif
  std::fesetenv(&state);
}

std::string environment_registers() {
  std::fenv_t state;
  std::fegetenv(&state);
  std::ostringstream text;
#if defined(__x86_64__)
  text << std::hex << "MXCSR " << state.__mxcsr << ", x87 modes " << state.__control_word << ", x87 flags "
       << (state.__status_word & 0x3F);
#else
  text << std::hex << "FPCR " << state.__fpcr << ", FPSR " << state.__fpsr;
#endif
  return text.str();
}

}  // namespace tailbound::testing
