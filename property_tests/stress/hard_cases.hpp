// Inputs built backwards from their answers.
#pragma once

#include <vector>

#include "support/inputs.hpp"

namespace tailbound::testing {

/// Moves one argument of `start` to where the outcome crosses a mark, and gives rows close by on both sides;
/// or none if it finds no crossing. A mark is 0, 1, an end of the range of doubles, a round number (so a tie,
/// or the step of an integer), the edge of what is refused, or the edge of what doubles can decide.
std::vector<Row> hard_cases(const catalogue::Entry& entry, const Table& table, const Row& start,
                            const Chance& chance);

}  // namespace tailbound::testing
