#include "number/target.hpp"

#include <array>

namespace tailbound::core {

std::atomic<Target> active_target = supported_targets().back();

std::vector<Target> supported_targets() {
  std::vector<Target> targets{Target::portable};
#if defined(__x86_64__)
  // Highway's own test would load its library, which spends 3.5 ms on calibrating a timer.
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  if (avx2) targets.push_back(Target::avx2);
  if (avx2 && avx512) targets.push_back(Target::avx512);
#endif
  return targets;
}

std::string_view name_of(Target target) {
  return std::array<std::string_view, target_count>{"portable", "avx2", "avx512"}.at(
      static_cast<std::size_t>(target));
}

}  // namespace tailbound::core
