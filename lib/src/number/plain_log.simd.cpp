#include "number/plain_log.hpp"

#include "number/kernels.hpp"
#include "number/lanes.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

double plain_log(double y) { return kernel::log(Single(y)).first(); }

}  // namespace tailbound::core::TAILBOUND_TARGET
