// Every function of the catalogue, on its typical inputs, with every number varying from one call to the
// next.
#include <memory>
#include <tailbound/catalogue.hpp>

#include "engine/implementation.hpp"
#include "harness.hpp"
#include "support/inputs.hpp"

namespace tailbound::benchmarks {
namespace {

using catalogue::Entry;
using catalogue::Word;

std::shared_ptr<testing::Table> table_for(const Entry& entry) {
  const std::size_t size = entry.implementation->trees != nullptr ? 4096 : 256;
  auto table =
      std::make_shared<testing::Table>(entry, testing::Spread::ordinary, testing::seeded_chance(7), size);
  return table;
}

const bool registered = on_start([] {
  for (const Entry& entry : catalogue::entries()) {
    add("catalogue/" + entry.name, "tailbound call", [&entry] {
      const auto table = table_for(entry);
      return loop([&entry, table](std::size_t i) { return evaluate(entry, table->rows[i].data())[0].real; },
                  table->rows.size());
    });
    add("catalogue/" + entry.name, "tailbound batch", [&entry]() -> Pass {
      const auto table = table_for(entry);
      const std::size_t size = table->rows.size();
      return [&entry, table, size, arguments = table->batch_arguments(),
              out = std::vector<Word>(2 * size)]() mutable {
        evaluate(entry, arguments, {out.data(), out.data() + size}, size);
        return size;
      };
    });
  }
});

}  // namespace
}  // namespace tailbound::benchmarks
