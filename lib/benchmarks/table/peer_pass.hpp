#pragma once

#include "harness.hpp"
#include "table/peer.hpp"
#include "table/workload.hpp"

namespace tailbound::benchmarks {

/// Stops the run unless the peer agrees with us on every input that the pass will time.
Pass checked_pass(const Peer& peer, const catalogue::Entry& entry, const Workload& workload);

}  // namespace tailbound::benchmarks
