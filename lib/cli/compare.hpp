// Every inequality that applies to what a user knows, tightest first.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "flags.hpp"
#include "request.hpp"

namespace tailbound::cli {

struct Candidate {
  const catalogue::Entry* entry;
  /// Missing if this inequality has no answer, such as a sample size that a count can hold.
  std::optional<Scalar> value;
  std::string error;
  std::string hypotheses;
};

struct Comparison {
  /// Which of n, epsilon and delta the rows give.
  std::string unknown;
  /// What every row promises.
  std::string guarantee;
  std::vector<Candidate> candidates;
};

/// The flags give any of low and high, variance, sigma and p; two of n, epsilon and delta; and perhaps side
/// and events. Throws std::domain_error otherwise.
Comparison compare(const Flags& flags);

void print_comparison(std::ostream& out, const Comparison& comparison);

}  // namespace tailbound::cli
