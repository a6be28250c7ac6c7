// a b + c with one rounding, for code that is compiled without that instruction.
#pragma once

namespace tailbound::core {

#if defined(__x86_64__)
/// Unlike the C library's, it keeps the x87 exception flags, which StandardEnvironment does not save.
double plain_fma(double a, double b, double c);
#else
inline double plain_fma(double a, double b, double c) { return __builtin_fma(a, b, c); }
#endif

}  // namespace tailbound::core
