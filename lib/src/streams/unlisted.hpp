// Formulas that are not in the catalogue, but use its validation and its precision loop.
#pragma once

#include <tailbound/catalogue.hpp>

namespace tailbound::core {

// These have no fast path: call evaluate_precisely, or give an exact argument.

/// The limits of a summary. Takes method, n, sum, sum_of_squares, low, high and delta.
const catalogue::Entry& summary_entry(Side side);

/// Takes low, high and delta, checks them, and gives ln(2/delta).
const catalogue::Entry& two_sided_risk_entry();

}  // namespace tailbound::core
