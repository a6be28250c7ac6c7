// Times batches of several sizes, and on a lesser target. `batch(first, out)` handles out.size() inputs.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/registry.hpp"
#include "harness.hpp"

namespace tailbound::benchmarks {

constexpr std::size_t large_count = 10'000'000;

/// A pass over `count` inputs, in whole batches of `size`.
template <class Batch>
Pass in_batches(Batch batch, std::size_t size, std::size_t count) {
  size = std::min(size, count);
  return fill(
      [batch, size](std::span<double> out) mutable {
        for (std::size_t first = 0; first < out.size(); first += size) batch(first, out.subspan(first, size));
      },
      count == 0 ? 0 : count / size * size);
}

/// Adds "contender avx2", if this CPU runs AVX-512 otherwise.
inline void add_with_avx2(const std::string& work, const std::string& contender,
                          const std::function<Pass()>& prepare) {
  if (core::current_target() != core::Target::avx512) return;
  add(work, contender + " avx2", [prepare]() -> Pass {
    return [pass = prepare()] {
      const core::Target usual = core::current_target();
      core::use_target(core::Target::avx2);
      const std::size_t count = pass();
      core::use_target(usual);
      return count;
    };
  });
}

template <class Batch>
void add_batch_sizes(const std::string& work, Batch batch) {
  for (const std::size_t size : {1, 10, 1000}) {
    add(work, "tailbound batch of " + std::to_string(size),
        [=] { return in_batches(batch, size, input_count); });
  }
  add_with_avx2(work, "tailbound batch", [=] { return in_batches(batch, input_count, input_count); });
}

/// Shared, as it takes 80 MB.
inline std::span<double> large_output() {
  static std::vector<double> out(large_count);
  return out;
}

/// One batch of `large_count` inputs beside a peer's loop. Both are made only if they are chosen.
template <class MakeBatch, class MakePeer>
void add_large_batch(const std::string& work, MakeBatch make_batch, const std::string& peer,
                     MakePeer make_peer) {
  add(work, "tailbound batch", [=]() -> Pass {
    return [batch = make_batch(), out = large_output()] {
      batch(0, out);
      return out.size();
    };
  });
  add(work, peer, [=]() -> Pass {
    return [compute = make_peer(), out = large_output()] {
      for (std::size_t i = 0; i < out.size(); ++i) out[i] = compute(i);
      return out.size();
    };
  });
}

}  // namespace tailbound::benchmarks
