// Every function: "table/ROW" times ordinary inputs beside the peers, and "spread/ROW" the other spreads and
// side.
#include <memory>
#include <optional>

#include "batches.hpp"
#include "harness.hpp"
#include "table/peer_pass.hpp"
#include "table/workload.hpp"

namespace tailbound::benchmarks {
namespace {

using catalogue::Argument;
using catalogue::Entry;
using catalogue::Word;

/// Draws a workload when it is first timed.
using Lazy = std::function<const Workload&()>;

Lazy lazily(const Row& row, Spread spread, Side side) {
  return [&row, spread, side, kept = std::make_shared<std::optional<Workload>>()]() -> const Workload& {
    return *kept ? **kept : kept->emplace(row, spread, side);
  };
}

/// The call that a typed one inlines to.
Pass calls(const Entry& entry, const Workload& workload) {
  return loop([&entry, words = workload.call(0), width = workload.width()](
                  std::size_t i) { return evaluate(entry, words + i * width)[0].real; },
              workload.size());
}

/// Like a typed batch, each one lays out its own arguments.
Pass batches(const Entry& entry, const Workload& workload, std::size_t size) {
  const auto batch = [&entry, shared = workload.call(0), columns = workload.columns(),
                      arguments = std::vector<Argument>(workload.width()),
                      second = std::vector<Word>(size)](std::size_t first, std::span<double> out) mutable {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      arguments[i] = columns[i].empty()
                         ? Argument{shared[i]}
                         : Argument{.is_column = true, .column = &columns[i][first], .size = out.size()};
    }
    evaluate(entry, arguments, {out.data(), second.data()}, out.size());
  };
  return in_batches(batch, size, workload.size());
}

void add_ordinary(const Row& row, const Peers& peers) {
  const std::string work = "table/" + row.name;
  const Entry& entry = row.entry;
  const Lazy workload = lazily(row, Spread::ordinary, Side::upper);
  const auto batch_of = [&entry, workload](std::size_t size) {
    return [&entry, workload, size] { return batches(entry, workload(), size); };
  };
  add(work, "tailbound call", [&entry, workload] { return calls(entry, workload()); });
  for (const std::size_t size : {1, 10, 1000})
    add(work, "tailbound batch of " + std::to_string(size), batch_of(size));
  for (const Peer& peer : peers) {
    if (peer.function != entry.name) continue;
    add(work, peer.name, [peer, &entry, workload] { return checked_pass(peer, entry, workload()); });
    if (peer.name == "Arb") add_with_avx2(work, "tailbound batch of 1000", batch_of(1000));
  }
}

void add_spreads(const Row& row) {
  const std::string work = "spread/" + row.name;
  const Entry& entry = row.entry;
  const bool has_sides = std::ranges::count(entry.parameters, "side", &catalogue::Parameter::name) > 0;
  for (std::size_t i = 0; i < spread_names.size(); ++i) {
    const auto spread = static_cast<Spread>(i);
    if (!Workload::exists(row, spread)) continue;
    const std::string name = "tailbound " + std::string(spread_names[i]);
    if (has_sides) {
      add(work, name + " lower call",
          [&entry, workload = lazily(row, spread, Side::lower)] { return calls(entry, workload()); });
    }
    if (spread == Spread::ordinary) continue;
    const Lazy workload = lazily(row, spread, Side::upper);
    add(work, name + " call", [&entry, workload] { return calls(entry, workload()); });
    add(work, name + " batch", [&entry, workload] { return batches(entry, workload(), 1000); });
  }
}

const bool registered = on_start([] {
  Peers peers;
  add_family_peers(peers);
  add_formula_peers(peers);
  add_exact_peers(peers);
  for (const Row& row : rows()) {
    add_ordinary(row, peers);
    add_spreads(row);
  }
});

}  // namespace
}  // namespace tailbound::benchmarks
