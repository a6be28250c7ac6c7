// A logarithm for code outside formulas. Unlike libm's, it gives the same bits on every machine.
#pragma once

namespace tailbound::core::portable {

/// For a positive normal number, within kernel::log_error. The caller holds a StandardEnvironment.
double plain_log(double y);

}  // namespace tailbound::core::portable
