// A batch allocates nothing unless it needs MPFR.
#include <cstdlib>
#include <new>
#include <tailbound/catalogue.hpp>

#include "engine/implementation.hpp"
#include "support/inputs.hpp"
#include "support/testing.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace tailbound::testing {

TEST_CASE("batches allocate nothing") {
  const Chance chance = seeded_chance(seed());
  for (const catalogue::Entry& entry : catalogue::entries()) {
    // A solver works on matrices, and a limit from data on a sorted copy or on exact sums.
    if (entry.implementation->precise == nullptr || takes_data(entry)) continue;
    DYNAMIC_SECTION(entry.name) {
      int batches_in_doubles = 0;
      for (const std::size_t size : {1, 2, 3, 10, 16, 17, 100}) {
        const Table table(entry, Spread::ordinary, chance, size);
        const std::vector<catalogue::Argument> arguments = table.batch_arguments();
        std::vector<catalogue::Word> out(2 * size);
        const std::uint64_t fallbacks = catalogue::fallback_count();
        const std::size_t before = allocations;
        evaluate(entry, arguments, {out.data(), out.data() + size}, size);
        const std::size_t made = allocations - before;
        if (catalogue::fallback_count() != fallbacks) continue;
        ++batches_in_doubles;
        CHECK(made == 0);
      }
      CHECK(batches_in_doubles > 0);
    }
  }
}

}  // namespace tailbound::testing
