#include "harness.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <tailbound/catalogue.hpp>

#include "engine/registry.hpp"
#include "support/inputs.hpp"

namespace tailbound::benchmarks {
namespace {

std::vector<void (*)()>& registrations() {
  static std::vector<void (*)()> functions;
  return functions;
}

/// Keeps each contender's best time for one input, and prints the ratios at the end.
class RatioReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration || run.counters.at("inputs") == 0) continue;
      const std::string name = run.run_name.function_name;
      const std::size_t slash = name.rfind('/');
      const Timing timing{run.cpu_accumulated_time * 1e9 / run.counters.at("inputs"),
                          run.counters.at("fallbacks") / run.counters.at("inputs")};
      Timing& best =
          timings_[name.substr(0, slash)].try_emplace(name.substr(slash + 1), timing).first->second;
      if (timing.nanoseconds < best.nanoseconds) best = timing;
    }
  }

  void Finalize() override {
    for (const auto& [work, contenders] : timings_) {
      std::printf("%s\n", work.c_str());
      for (const auto& [name, timing] : contenders) {
        std::printf("  %-32s %12.2f ns", name.c_str(), timing.nanoseconds);
        for (const auto& [peer, other] : contenders) {
          if (is_ours(name) && !is_ours(peer))
            std::printf("  %7.2fx %s", other.nanoseconds / timing.nanoseconds, peer.c_str());
        }
        if (timing.fallback_rate > 0) std::printf("  (MPFR for %.1e of inputs)", timing.fallback_rate);
        std::printf("\n");
      }
    }
  }

 private:
  struct Timing {
    double nanoseconds;
    double fallback_rate;
  };

  static bool is_ours(const std::string& contender) { return contender.starts_with("tailbound"); }

  std::map<std::string, std::map<std::string, Timing>> timings_;
};

}  // namespace

void add(const std::string& work, const std::string& contender, const std::function<Pass()>& prepare) {
  const auto time = [prepare, pass = Pass()](benchmark::State& state) mutable {
    if (!pass) pass = prepare();
    const std::uint64_t fallbacks = catalogue::fallback_count();
    std::size_t inputs = 0;
    while (state.KeepRunning()) inputs += pass();
    state.counters["inputs"] = static_cast<double>(inputs);
    state.counters["fallbacks"] = static_cast<double>(catalogue::fallback_count() - fallbacks);
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it.
  benchmark::RegisterBenchmark((work + "/" + contender).c_str(), time);
}

void check_agreement(const std::string& work,
                     const std::vector<std::function<double(std::size_t)>>& contenders) {
  for (std::size_t i = 0; i < 100; ++i) {
    const double ours = contenders.front()(i);
    for (const auto& contender : contenders) {
      if (std::abs(contender(i) - ours) <= 1e-6 * std::max(1.0, std::abs(ours))) continue;
      std::fprintf(stderr, "%s: input %zu gives both %g and %g\n", work.c_str(), i, ours, contender(i));
      std::exit(1);
    }
  }
}

bool on_start(void (*add_benchmarks)()) {
  registrations().push_back(add_benchmarks);
  return true;
}

std::vector<double> uniform(double least, double most, std::uint64_t seed, std::size_t size) {
  std::vector<double> values(size);
  const testing::Chance chance = testing::seeded_chance(seed);
  for (double& value : values) value = std::lerp(least, most, chance());
  return values;
}

std::vector<double> log_uniform(double least, double most, std::uint64_t seed, std::size_t size) {
  std::vector<double> values = uniform(std::log(least), std::log(most), seed, size);
  for (double& value : values) value = std::exp(value);
  return values;
}

std::vector<std::int64_t> counts(double least, double most, std::uint64_t seed, std::size_t size) {
  std::vector<std::int64_t> values;
  for (const double value : log_uniform(least, most, seed, size)) values.push_back(std::llround(value));
  return values;
}

}  // namespace tailbound::benchmarks

int main(int argc, char** argv) {
  // Defaults, which the caller's own flags follow and so override.
  std::vector<std::string> words{argv[0], "--benchmark_min_time=0.02", "--benchmark_repetitions=5"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments(words.size());
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  // The one flag of our own: --target=avx2 times a lesser target than the best.
  for (const auto target : tailbound::core::supported_targets()) {
    if (count != 2 || arguments[1] != "--target=" + std::string(name_of(target))) continue;
    tailbound::core::use_target(target);
    count = 1;
  }
  std::printf("Target: %s\n", std::string(name_of(tailbound::core::current_target())).c_str());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;
  for (const auto add_benchmarks : tailbound::benchmarks::registrations()) add_benchmarks();
  tailbound::benchmarks::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
