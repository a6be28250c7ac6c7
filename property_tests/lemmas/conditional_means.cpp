#include "laws/process.hpp"
#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

Law total_of_means(const Process& process) {
  return law_of(process, [](const Path& path) { return path.now().means; });
}

}  // namespace

TEST_CASE("conditional_means: the bound holds however the budget is spent", "[law]") {
  for_all([] {
    const std::int64_t n = *integer(1, 3);
    const Law total = total_of_means(
        unfold(n, [](const Path& past) { return (*law_within(0, 1)).times(1 - past.now().sum); }));
    for (const auto& [t, mass] : total.atoms()) {
      RC_ASSERT(total.at_least(t) <= conditional_means::tail(Samples{n}, Threshold{t.down()}));
    }
  });
}

TEST_CASE("conditional_means: staking the whole budget at equal odds attains the bound", "[law]") {
  for_all([] {
    const std::int64_t n = *integer(2, 12);
    const double t = 1 + static_cast<double>(n - 1) * *log_uniform(1e-5, 0.99);
    const Process process = unfold(n, [&](const Path& past) {
      return Law::coin(std::ssize(past.history) == n - 1 ? 1 : (Value(t) - 1) / (n - 1), 0,
                       1 - past.now().sum);
    });
    const Value probability = total_of_means(process).at_least(t);
    const Value bound = conditional_means::tail(Samples{n}, Threshold{t});
    RC_ASSERT(probability <= bound);
    RC_ASSERT(near(bound, probability));
  });
}

}  // namespace tailbound::testing
