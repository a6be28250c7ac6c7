#include "number/fma.hpp"

#if defined(__x86_64__)
#include <cmath>

#include "number/x87_flags.hpp"

double tailbound::core::plain_fma(double a, double b, double c) {
  return keeping_x87_flags(a, [=](double first) { return std::fma(first, b, c); });
}
#endif
