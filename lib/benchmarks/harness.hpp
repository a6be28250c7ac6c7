// Registers work to be timed. The report divides each peer's time by tailbound's, within one run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace tailbound::benchmarks {

constexpr std::size_t input_count = 65'536;

/// Handles some number of inputs, and returns how many.
using Pass = std::function<std::size_t()>;

/// Adds the benchmark "work/contender". `prepare` runs untimed, and only if the benchmark is chosen.
/// Contenders whose names begin with "tailbound" are ours, and the rest are peers.
void add(const std::string& work, const std::string& contender, const std::function<Pass()>& prepare);

/// A file registers its benchmarks with `const bool registered = on_start([] { ... });`.
bool on_start(void (*add_benchmarks)());

/// Independent draws, so in shuffled order.
std::vector<double> uniform(double least, double most, std::uint64_t seed, std::size_t size = input_count);
std::vector<double> log_uniform(double least, double most, std::uint64_t seed,
                                std::size_t size = input_count);
std::vector<std::int64_t> counts(double least, double most, std::uint64_t seed,
                                 std::size_t size = input_count);

/// A pass that stores compute(i) for every i.
template <class Compute>
Pass loop(Compute compute, std::size_t size = input_count) {
  return [compute, out = std::vector<double>(size)]() mutable {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = compute(i);
    asm volatile("" : : "r"(out.data()) : "memory");
    return out.size();
  };
}

/// A pass in which batch(out) fills a span.
template <class Batch>
Pass fill(Batch batch, std::size_t size = input_count) {
  return [batch, out = std::vector<double>(size)]() mutable {
    batch(std::span{out});
    return out.size();
  };
}

/// Stops the run unless the contenders agree on the first inputs, so that like is timed against like.
void check_agreement(const std::string& work,
                     const std::vector<std::function<double(std::size_t)>>& contenders);

}  // namespace tailbound::benchmarks
