// The floating-point environment that the double kernels rely on.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <xmmintrin.h>
#elif !defined(__aarch64__)
#include <cfenv>
#endif

namespace tailbound::core {

/// While it lives: round to nearest, keep subnormals, trap nothing. The caller's modes and exception flags
/// are then put back.
class StandardEnvironment {
 public:
  StandardEnvironment(const StandardEnvironment&) = delete;
  StandardEnvironment& operator=(const StandardEnvironment&) = delete;

#if defined(__x86_64__)
  StandardEnvironment() : saved_(_mm_getcsr()) {
    if ((saved_ & ~exception_flags) != standard) [[unlikely]] {
      _mm_setcsr(standard);
    }
  }
  /// Writing costs less than reading again to see whether anything changed.
  ~StandardEnvironment() { _mm_setcsr(saved_); }

 private:
  static constexpr unsigned standard = 0x1F80;
  static constexpr unsigned exception_flags = 0x3F;
  unsigned saved_;
#elif defined(__aarch64__)
  StandardEnvironment() {
    asm volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(modes_), "=r"(flags_) : : "memory");
    if (modes_ != 0) set_modes(0);
  }
  ~StandardEnvironment() {
    if (modes_ != 0) set_modes(modes_);
    asm volatile("msr fpsr, %0" : : "r"(flags_) : "memory");
  }

 private:
  static void set_modes(std::uint64_t modes) { asm volatile("msr fpcr, %0" : : "r"(modes) : "memory"); }
  std::uint64_t modes_ = 0;
  std::uint64_t flags_ = 0;
#else
  StandardEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~StandardEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
#endif
};

/// The compiler takes arithmetic to be independent of the environment, and may put it off until a
/// StandardEnvironment has ended. This makes it compute the value here.
template <class Value>
Value pinned(Value value) {
  asm volatile("" : "+m"(value) : : "memory");
  return value;
}

}  // namespace tailbound::core
