#include "number/target.hpp"

#include <hwy/targets.h>

#include <array>

namespace tailbound::core {

std::atomic<Target> active_target = supported_targets().back();

std::vector<Target> supported_targets() {
  std::vector<Target> targets{Target::portable};
#if defined(__x86_64__)
  const auto supported = hwy::SupportedTargets();
  if ((supported & HWY_AVX2) != 0) targets.push_back(Target::avx2);
  if ((supported & HWY_AVX3) != 0) targets.push_back(Target::avx512);
#endif
  return targets;
}

std::string_view name_of(Target target) {
  return std::array<std::string_view, target_count>{"portable", "avx2", "avx512"}.at(
      static_cast<std::size_t>(target));
}

}  // namespace tailbound::core
