#include "data/limbs.hpp"

#include "number/lanes.hpp"

namespace tailbound::core {
namespace {

using TAILBOUND_TARGET::Wide;

struct Accumulator {
  Wide value = 0.0;
};

template <class Join>
double across_lanes(Wide x, const Join& join) {
  std::array<double, Wide::count> lanes{};
  x.store(lanes.data());
  double result = 0;
  for (const double lane : lanes) result = join(result, lane);
  return result;
}

/// The product is exact, so both forms give the same.
Wide plus_product(Wide sum, Wide a, Wide b) { return HWY_NATIVE_FMA ? fma(a, b, sum) : sum + a * b; }

double total(const Accumulator& x) {
  return across_lanes(x.value, [](double a, double b) { return a + b; });
}

[[gnu::flatten]] bool sum_limbs(const double* values, const double* upcoming, std::size_t size, double least,
                                double most, LimbSums& found) {
  auto valid = Wide::Mask::of(true);
  Wide largest = 0.0;
  for (std::size_t at = 0; at < size; at += Wide::count) {
    const Wide x = Wide::load(values + at);
    valid = valid & (least <= x) & (x <= most);
    largest = greater_of(abs(x), largest);
  }
  // Between these sizes no product overflows or underflows.
  const double top =
      across_lanes(greater_of(largest, 0x1p-400), [](double a, double b) { return a < b ? b : a; });
  if (!all_lanes(valid) || top > 0x1p400) return false;

  // Adding 1.5 2^52 units rounds to a whole number of them. Every value is below 2^(k + 1), or 2^20 units.
  const Wide first_rounder = scale(Wide(1.5), split_exponent(Wide(top))[0] + (53.0 - limb_bits));
  std::array<Accumulator, limb_count> sums;
  std::array<std::array<Accumulator, limb_count>, limb_count> products;
  for (std::size_t at = 0; at < size; at += Wide::count) {
    __builtin_prefetch(upcoming + at);
    Wide rest = Wide::load(values + at);
    Wide rounder = first_rounder;
    std::array<Accumulator, limb_count> limbs;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < limb_count; ++i) {
      const Wide limb = limbs[i].value = (rest + rounder) - rounder;
      rest = rest - limb;
      rounder = rounder * (1.0 / (1 << limb_bits));
      sums[i].value = sums[i].value + limb;
#pragma GCC unroll 4
      for (std::size_t j = 0; j <= i; ++j)
        products[i][j].value = plus_product(products[i][j].value, limb, limbs[j].value);
    }
    if (!all_lanes(same(rest, 0.0))) return false;
  }
#pragma GCC unroll 4
  for (std::size_t i = 0; i < limb_count; ++i) {
    found.sums[i] = total(sums[i]);
#pragma GCC unroll 4
    for (std::size_t j = 0; j <= i; ++j) found.products[i][j] = total(products[i][j]);
  }
  return true;
}

}  // namespace

template <>
constinit const SumLimbs LimbKernel<Target::TAILBOUND_TARGET>::sum = sum_limbs;

}  // namespace tailbound::core
