// A block is a few dozen inputs of one function, which depend on the seed and its number alone.
#pragma once

#include <cstdint>
#include <string>
#include <tailbound/catalogue.hpp>
#include <vector>

namespace tailbound::testing {

struct Findings {
  /// Calls that gave an answer.
  std::uint64_t answered = 0;
  /// Of those: built backwards from their answers, served by MPFR, and confirmed by Arb.
  std::uint64_t hard = 0;
  std::uint64_t by_mpfr = 0;
  std::uint64_t by_arb = 0;
  std::uint64_t refused = 0;
  std::uint64_t undecided = 0;
  /// In CPU time, as all times here.
  double slowest_seconds = 0;
  std::string slowest;
  double seconds = 0;
  double closer_seconds = 0;
  /// Each says what is wrong, and with which request.
  std::vector<std::string> faults;
  std::vector<std::string> undecided_requests;
};

struct Block {
  const catalogue::Entry& entry;
  std::uint64_t seed;
  std::uint64_t number;
  /// One input of each batch also goes to Arb, and is asked for with Digits.
  bool looks_closely;
  /// No call that is quicker than this is reported as the slowest.
  double slowest_so_far;
};

Findings run(const Block& block);

}  // namespace tailbound::testing
