// The floating-point environment that the double kernels rely on.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <xmmintrin.h>
#elif !defined(__aarch64__)
#include <cfenv>
#endif

namespace tailbound::core {

/// While it lives: round to nearest, keep subnormals, trap nothing. The caller's modes are then put back.
class StandardEnvironment {
 public:
  StandardEnvironment(const StandardEnvironment&) = delete;
  StandardEnvironment& operator=(const StandardEnvironment&) = delete;

#if defined(__x86_64__)
  StandardEnvironment() : saved_(_mm_getcsr()) {
    if (differs()) _mm_setcsr(standard);
  }
  ~StandardEnvironment() {
    if (differs()) _mm_setcsr(saved_);
  }
  static bool is_current() { return (_mm_getcsr() & ~sticky_flags) == standard; }

 private:
  static constexpr unsigned standard = 0x1F80;
  static constexpr unsigned sticky_flags = 0x3F;
  [[nodiscard]] bool differs() const { return (saved_ & ~sticky_flags) != standard; }
  unsigned saved_;
#elif defined(__aarch64__)
  StandardEnvironment() : saved_(read()) {
    if (saved_ != 0) write(0);
  }
  ~StandardEnvironment() {
    if (saved_ != 0) write(saved_);
  }
  static bool is_current() { return read() == 0; }

 private:
  static std::uint64_t read() {
    std::uint64_t control = 0;
    asm volatile("mrs %0, fpcr" : "=r"(control));
    return control;
  }
  static void write(std::uint64_t control) { asm volatile("msr fpcr, %0" : : "r"(control) : "memory"); }
  std::uint64_t saved_;
#else
  StandardEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~StandardEnvironment() { std::fesetenv(&saved_); }
  static bool is_current() { return false; }

 private:
  std::fenv_t saved_{};
#endif
};

}  // namespace tailbound::core
