// tailbound_digests ROUNDS [NAME]
//
// Prints a digest of the results of each function and class, or with NAME every call of that one. It fails
// unless all targets and floating-point environments give the same results, and each environment is left as
// found.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

#include "number/target.hpp"
#include "portability/environments.hpp"
#include "support/jobs.hpp"

namespace tailbound::testing {
namespace {

/// More than the longest vector, with enough left over to be padded.
constexpr std::size_t batch_size = core::max_lanes + 5;
constexpr int digits = 25;

constexpr Environment usual{.name = "the usual environment"};
/// A stray operation shows in the flags before a trap ends the program.
constexpr std::array unusual{
    Environment{.name = "flags set", .has_flags_set = true},
    Environment{.name = "rounding up", .rounding = FE_UPWARD},
    Environment{.name = "rounding down and flush-to-zero", .rounding = FE_DOWNWARD, .flushes = true},
    Environment{.name = "rounding to zero and flags set", .rounding = FE_TOWARDZERO, .has_flags_set = true},
    Environment{.name = "traps", .traps = true}};

std::string run_in(const Environment& environment, core::Target target, const Job& job) {
  core::use_target(target);
  environment.impose();
  const std::string before = environment_registers();
  std::string results = run(job, digits);
  const std::string after = environment_registers();
  usual.impose();
  if (before != after)
    throw std::logic_error(job.name + " changed " + before + " to " + after + " in\n" + results);
  return results;
}

/// Returns the results. The unusual environments take the targets in turn, from `turn` on.
std::string run_everywhere(const Job& job, std::size_t turn) {
  const std::vector<core::Target> targets = core::supported_targets();
  std::string expected = run_in(usual, targets.back(), job);
  const auto compare = [&](const Environment& environment, core::Target target) {
    const std::string found = run_in(environment, target, job);
    if (found == expected) return;
    std::istringstream ours(expected);
    std::istringstream theirs(found);
    std::string our_line;
    std::string their_line;
    while (std::getline(ours, our_line) && std::getline(theirs, their_line) && our_line == their_line) {
    }
    throw std::logic_error(job.name + " differs on " + std::string(name_of(target)) + " with " +
                           environment.name + ":\n" + our_line + "\n" + their_line);
  };
  for (std::size_t i = 0; i + 1 < targets.size(); ++i) compare(usual, targets[i]);
  for (const Environment& environment : unusual) compare(environment, targets[turn++ % targets.size()]);
  return expected;
}

/// FNV-1a.
struct Digest {
  std::uint64_t value = 0xCBF29CE484222325;

  void add(const std::string& text) {
    for (const char letter : text) value = (value ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  }
};

/// Returns whether all went well.
bool print_digests(int rounds, const std::string& only) {
  std::map<std::string, Digest> digests;
  bool passed = true;
  std::size_t turn = 0;
  for (int round = 1; round <= rounds; ++round) {
    for (const Job& job : draw_jobs(round, batch_size)) {
      if (!only.empty() && job.name != only) continue;
      try {
        const std::string results = run_everywhere(job, turn++);
        digests[job.name].add(results);
        if (!only.empty()) std::cout << results << '\n';
      } catch (const std::logic_error& error) {
        usual.impose();
        std::cerr << "error: " << error.what() << '\n';
        passed = false;
      }
    }
  }
  for (const auto& [name, digest] : digests) std::cout << name << ' ' << std::hex << digest.value << '\n';
  std::cerr << turn << " jobs on";
  for (const core::Target target : core::supported_targets()) std::cerr << ' ' << name_of(target);
  std::cerr << '\n';
  return passed && turn > 0;
}

}  // namespace
}  // namespace tailbound::testing

int main(int argc, char** argv) {
  const int rounds = argc == 2 || argc == 3 ? std::atoi(argv[1]) : 0;
  if (rounds < 1) {
    std::cerr << "usage: tailbound_digests ROUNDS [NAME]\n";
    return 2;
  }
  return tailbound::testing::print_digests(rounds, argc == 3 ? argv[2] : "") ? 0 : 1;
}
