// The fast path of tailbound::chernoff.
#include "bounds/chernoff.hpp"
#include "engine/fast_kernels.hpp"

namespace tailbound::core {

template <>
constinit const FastKernels* const KernelTable<"chernoff", Target::TAILBOUND_TARGET>::kernels =
    TAILBOUND_TARGET::table<std::tuple<Chernoff>>.data();

}  // namespace tailbound::core
