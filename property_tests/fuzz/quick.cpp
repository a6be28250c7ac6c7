// A short run of each check, on its seeds and on blind changes to them. `./build.sh fuzz` searches properly.
#include <random>

#include "support/testing.hpp"
#include "target.hpp"

namespace tailbound::fuzz {

TEST_CASE("each reader passes its check on its seeds, and on splices of them") {
  for (const Target* target : targets) {
    const std::vector<std::string> seeds = target->seeds();
    std::ptrdiff_t accepted = 0;
    const auto check = [&](const std::string& input) {
      CAPTURE(target->name, input, testing::seed());
      CHECK_NOTHROW(accepted += target->check(input) ? 1 : 0);
    };
    for (const std::string& seed : seeds) check(seed);
    CHECK(2 * accepted > std::ssize(seeds));
    std::mt19937_64 engine(testing::seed());
    for (int trial = 0; trial < testing::scaled(500); ++trial) {
      std::string input = seeds[engine() % seeds.size()];
      const std::string& other = seeds[engine() % seeds.size()];
      const std::size_t start = engine() % other.size();
      const std::string piece = other.substr(start, engine() % 4);
      const std::size_t place = engine() % input.size();
      check(input.replace(place, engine() % 3, piece));
    }
  }
}

}  // namespace tailbound::fuzz
