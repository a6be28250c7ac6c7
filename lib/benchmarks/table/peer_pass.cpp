#include "table/peer_pass.hpp"

#include <cstdio>
#include <cstdlib>

namespace tailbound::benchmarks {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using catalogue::Scale;

PeerInputs inputs_of(const Entry& entry, const Workload& workload) {
  PeerInputs in;
  std::size_t word = 0;
  for (const catalogue::Parameter& parameter : entry.parameters) {
    if (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      const catalogue::List& list = *workload.call(0)[word].list;
      in.lists.emplace_back(list.values, list.size);
    } else if (parameter.kind != Kind::choice && parameter.kind != Kind::events) {
      std::vector<double>& column = in.numbers.emplace_back();
      for (std::size_t i = 0; i < workload.size(); ++i) {
        const catalogue::Word value = workload.call(i)[word];
        column.push_back(parameter.kind == Kind::count ? static_cast<double>(value.count) : value.real);
      }
    }
    word += parameter.words();
  }
  return in;
}

/// To six digits. Rounding may move an integer by one, and a logarithm near 0 has no relative accuracy.
void check(const Peer& peer, double theirs, const Entry& entry, const std::vector<catalogue::Word>& call) {
  const Scale scale = entry.outputs[0].scale;
  const catalogue::Answer answer = evaluate(entry, call.data());
  const auto result = [&](std::size_t i) {
    return scale == Scale::integer ? static_cast<double>(answer[i].count) : answer[i].real;
  };
  const double ours = peer.gives_both ? result(0) + result(1) : result(0);
  const double slack = scale == Scale::integer ? 1 : scale == Scale::logarithm ? 1e-9 : 0;
  if (theirs == ours || (std::isfinite(ours) && abs(theirs - ours) <= 1e-6 * abs(ours) + slack)) return;
  std::fprintf(stderr, "%s gives %.17g and we give %.17g for %s\n", peer.name.c_str(), theirs, ours,
               testing::request_text(entry, call).c_str());
  std::exit(1);
}

}  // namespace

Pass checked_pass(const Peer& peer, const Entry& entry, const Workload& workload) {
  const PeerInputs in = inputs_of(entry, workload);
  std::vector<double> results;
  const Allowance allowance;
  do {
    results.resize(std::min(workload.size(), std::max<std::size_t>(32, 2 * results.size())));
    peer.run(in, results);
  } while (results.size() < workload.size() && !allowance.is_spent());
  for (std::size_t i = 0; i < results.size(); ++i) {
    check(peer, results[i], entry, {workload.call(i), workload.call(i) + workload.width()});
  }
  return fill([in, run = peer.run](std::span<double> out) { run(in, out); }, results.size());
}

}  // namespace tailbound::benchmarks
