#include "support/testing.hpp"

#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "support/options.hpp"

namespace tailbound::testing {

std::uint64_t seed() { return options().seed; }

int scaled(int trials) {
  return static_cast<int>(std::clamp(std::ceil(trials * options().effort), 1.0, 2e9));
}

void for_all(const std::function<void()>& property, int trials) {
  rc::detail::TestParams parameters;
  parameters.seed = seed();
  parameters.maxSuccess = scaled(trials);
  parameters.disableShrinking = std::getenv("TAILBOUND_NO_SHRINKING") != nullptr;
  rc::detail::TestListenerAdapter quiet;
  // Without this RapidCheck reads its own configuration, and announces a seed that is not used.
  const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
  const auto result = rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters,
                                                quiet, no_replays);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  INFO(report.str() << "\nReproduce with --seed " << seed() << " --effort " << options().effort);
  REQUIRE(result.is<rc::detail::SuccessResult>());
}

std::string refusal(const std::function<void()>& call) {
  try {
    call();
  } catch (const std::domain_error& error) {
    return error.what();
  }
  return {};
}

rc::Gen<std::int64_t> integer(std::int64_t least, std::int64_t most) {
  if (most < least) throw std::invalid_argument("no integer lies in the range");
  // Unsigned, as `most` may be the largest count.
  const auto first = static_cast<std::uint64_t>(least);
  const auto offset = rc::gen::inRange<std::uint64_t>(0, static_cast<std::uint64_t>(most) - first + 1);
  // RapidCheck would otherwise narrow the range in early trials.
  return rc::gen::map(rc::gen::resize(rc::kNominalSize, offset),
                      [first](std::uint64_t step) { return static_cast<std::int64_t>(first + step); });
}

rc::Gen<double> uniform(double least, double most) {
  return rc::gen::map(integer(0, std::int64_t{1} << 53), [=](std::int64_t step) {
    return std::lerp(least, most, static_cast<double>(step) * 0x1p-53);
  });
}

rc::Gen<double> log_uniform(double least, double most) {
  return rc::gen::map(uniform(std::log(least), std::log(most)),
                      [=](double logarithm) { return std::clamp(std::exp(logarithm), least, most); });
}

}  // namespace tailbound::testing
