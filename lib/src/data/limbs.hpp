// Exact sums of a block of doubles in vector registers.
//
// Each value is cut into four limbs, which are whole multiples, up to 2^20, of falling powers of two. Sums of
// 2^13 limbs, or of their products, are then exact in doubles.
#pragma once

#include <array>
#include <cstddef>

#include "number/target.hpp"

namespace tailbound::core {

constexpr std::size_t limb_count = 4;
constexpr int limb_bits = 20;
constexpr std::size_t max_limb_block = std::size_t{1} << 13;

struct LimbSums {
  std::array<double, limb_count> sums;
  /// Of limb i times limb j, for j <= i.
  std::array<std::array<double, limb_count>, limb_count> products;
};

/// `size` is a multiple of max_lanes. Declines a block with a value outside [least, most], or with bits that
/// the limbs do not reach. Meanwhile it draws as many `upcoming` values into the cache.
using SumLimbs = bool (*)(const double* values, const double* upcoming, std::size_t size, double least,
                          double most, LimbSums& found);

template <Target ForTarget>
struct LimbKernel {
  static const SumLimbs sum;
};

}  // namespace tailbound::core
