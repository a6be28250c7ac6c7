// Searches over counts: no guess changes the answer, and secants come near it.
#include "solve/count_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/testing.hpp"

namespace tailbound::testing {

TEST_CASE("secants stay among the counts, whatever the function returns") {
  for_all([] {
    const auto any_count =
        rc::gen::oneOf(integer(0, 300), integer(0, core::largest_count), rc::gen::just(core::largest_count));
    const std::int64_t least = *any_count;
    const std::int64_t most = std::max(least, *any_count);
    const auto inside = [&](std::int64_t k) { return least <= k && k <= most; };
    const auto erratic = [&](std::int64_t k) {
      RC_ASSERT(inside(k));
      return *rc::gen::oneOf(uniform(-1, 1),
                             rc::gen::element(0.0, 1.0, 1 + 0x1p-52, core::infinite, -core::infinite,
                                              std::numeric_limits<double>::quiet_NaN()));
    };
    RC_ASSERT(inside(core::by_secants(least, most, *any_count, erratic)));
  });
}

TEST_CASE("secants find the count at which a smooth curve is 0, from a guess that is off by a factor") {
  for_all([] {
    const double root = *log_uniform(100, 1e12);
    const auto curve = [root](std::int64_t k) { return std::pow(static_cast<double>(k) / root, 1.2) - 1; };
    const std::int64_t guess = core::count_near(root * *log_uniform(0.25, 4));
    const std::int64_t found = core::by_secants(0, core::largest_count, guess, curve);
    RC_ASSERT(std::abs(static_cast<double>(found) - root) < 16);
  });
}

}  // namespace tailbound::testing
