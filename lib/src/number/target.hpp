// The instruction sets that the fast path is compiled for. Every target gives the same results.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>
#include <vector>

namespace tailbound::core {

enum class Target { portable, avx2, avx512 };
constexpr std::size_t target_count = 3;

/// The most doubles that any target takes in one step.
constexpr std::size_t max_lanes = 32;

/// The targets that this CPU runs, the best last.
std::vector<Target> supported_targets();
std::string_view name_of(Target target);

/// A call before this is initialised finds 0, the portable target.
extern std::atomic<Target> active_target;

inline Target current_target() { return active_target.load(std::memory_order_relaxed); }
/// For tests and benchmarks.
inline void use_target(Target target) { active_target = target; }

}  // namespace tailbound::core
