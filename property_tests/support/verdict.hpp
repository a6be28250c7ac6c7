// Judges one call by the contract. The contract tests and the stress command share this.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/implementation.hpp"
#include "support/inputs.hpp"

namespace tailbound::testing {

struct Outcome {
  catalogue::Answer answer{};
  /// The message, if the call threw std::domain_error.
  std::string refusal;
  bool needed_mpfr = false;
};

Outcome call(const catalogue::Entry& entry, const Row& row);

/// From best to worst. Undecided means that the oracle cannot tell, as at a tie.
enum class Verdict { right, undecided, wrongly_refused, loose, unsafe };
std::string_view name_of(Verdict verdict);

/// The exact values, at the working precision. Throws std::domain_error past a limit on work.
core::Enclosures enclose_with_mpfr(const catalogue::Entry& entry, const Row& row);

/// Needs a working precision.
Verdict judge(const catalogue::Entry& entry, const Row& row, const Outcome& outcome,
              const core::Enclosures& exact);

/// Raises the precision until MPFR can tell.
Verdict judge_by_mpfr(const catalogue::Entry& entry, const Row& row, const Outcome& outcome);

/// Makes a call that was answered again with Digits, and judges those.
Verdict judge_digits(const catalogue::Entry& entry, const Row& row, int digits);

/// The first row for which one batch does not give the same bits as `singly`.
std::optional<std::size_t> first_batch_difference(const catalogue::Entry& entry, const Table& table,
                                                  const std::vector<catalogue::Answer>& singly);

}  // namespace tailbound::testing
