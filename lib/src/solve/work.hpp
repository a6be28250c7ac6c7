// A limit on work that is the same on every machine.
#pragma once

#include <cmath>

#include "number/precise.hpp"

namespace tailbound::core {

struct TooMuchWork {};

/// Roughly, in multiplications of doubles, at the working precision.
inline double mpfr_multiplication_cost() {
  const double limbs = static_cast<double>(WorkingPrecision::bits()) / 64;
  return 100 + 5 * limbs * std::sqrt(limbs);
}

/// Counts multiplications, each weighted by its cost in multiplications of doubles.
class Work {
 public:
  explicit Work(double unit) : unit_(unit) {}

  /// Refuses at once if there is not enough left to do this `times` times.
  void spend(double multiplications, double times = 1) {
    if (multiplications * unit_ * times > left_) throw TooMuchWork();
    left_ -= multiplications * unit_;
  }

 private:
  double unit_;
  double left_ = 3e10;
};

}  // namespace tailbound::core
