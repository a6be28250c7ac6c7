// A use of every public entry point, for tests that repeat them all under other conditions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <tailbound/number.hpp>
#include <vector>

namespace tailbound::testing {

struct Job {
  /// The function or class that it calls.
  std::string name;
  /// Writes a line for each call, with its input and the bits of its results. It does no floating-point
  /// arithmetic of its own. Calls that take no digits ignore them.
  std::function<void(std::ostream&, Digits)> write;
};

/// A seed gives the same jobs on every machine. Batches and streams have `size` elements.
std::vector<Job> draw_jobs(std::uint64_t seed, std::size_t size);

/// What the job writes, and then any refusal that ends it.
std::string run(const Job& job, int digits);

}  // namespace tailbound::testing
