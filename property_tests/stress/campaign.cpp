#include "stress/campaign.hpp"

#include <flint/flint.h>

#include <algorithm>
#include <cinttypes>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <regex>
#include <stdexcept>
#include <thread>

#include "engine/registry.hpp"
#include "stress/block.hpp"

namespace tailbound::testing {
namespace {

/// Every function gets one block of each kind, whatever they cost, and a closer look at each.
constexpr std::uint64_t first_blocks = 8;
/// The share of a function's time that closer looks take after that.
constexpr double closer_share = 0.1;
constexpr std::size_t most_faults_shown = 3;
constexpr int slow_calls_in_a_hang = 200;

using Clock = std::chrono::steady_clock;

struct Account {
  const catalogue::Entry* entry;
  Findings total{};
  std::uint64_t blocks = 0;
  std::size_t faults = 0;

  /// A search has no tree and no proof of its arithmetic, so it gets twice the time.
  [[nodiscard]] double time_used() const {
    return total.seconds / (entry->implementation->trees != nullptr ? 1 : 2);
  }
};

void add(Findings& total, const Findings& more) {
  total.answered += more.answered;
  total.hard += more.hard;
  total.by_mpfr += more.by_mpfr;
  total.by_arb += more.by_arb;
  total.refused += more.refused;
  total.undecided += more.undecided;
  total.seconds += more.seconds;
  total.closer_seconds += more.closer_seconds;
  if (more.slowest_seconds <= total.slowest_seconds) return;
  total.slowest_seconds = more.slowest_seconds;
  total.slowest = more.slowest;
}

void print_row(const std::string& name, const Findings& found, std::size_t faults) {
  std::printf("%-32s", name.c_str());
  for (const std::uint64_t count :
       {found.answered, found.hard, found.by_mpfr, found.by_arb, found.refused, found.undecided}) {
    std::printf(" %10" PRIu64, count);
  }
  std::printf(" %10.3f %8.2f %7zu\n", found.slowest_seconds * 1e3, found.seconds, faults);
}

class Campaign {
 public:
  explicit Campaign(const Plan& plan) : plan_(plan) {
    const std::regex pattern(plan.functions);
    for (const catalogue::Entry& entry : catalogue::entries()) {
      if (std::regex_match(entry.name, pattern)) accounts_.push_back({&entry});
    }
    if (accounts_.empty()) throw std::domain_error("no function matches " + plan.functions);
  }

  /// The target is one for all threads, so each has its own stretch of the run.
  void run() {
    const std::vector<core::Target> targets = core::supported_targets();
    for (std::size_t i = 0; i < targets.size(); ++i) {
      core::use_target(target_ = targets[i]);
      goal_ = plan_.inputs * static_cast<double>(i + 1) / static_cast<double>(targets.size());
      least_blocks_ = plan_.block ? i + 1 : first_blocks * (i + 1) / targets.size();
      std::vector<std::jthread> threads(plan_.threads);
      working_ = threads.size();
      for (std::jthread& thread : threads) thread = std::jthread([this] { work(); });
      watch();
    }
  }

  [[nodiscard]] bool report() const {
    std::printf("%-32s %10s %10s %10s %10s %10s %10s %10s %8s %7s\n", "function", "answered", "hard",
                "by MPFR", "Arb agrees", "refused", "undecided", "slowest ms", "seconds", "faults");
    std::size_t faults = 0;
    for (const Account& account : accounts_) {
      print_row(account.entry->name, account.total, account.faults);
      faults += account.faults;
    }
    print_row("all", all_, faults);
    std::printf("The slowest call: %s\nSeed %" PRIu64 ", %.0f s of CPU time, %zu faults\n",
                all_.slowest.c_str(), plan_.seed, all_.seconds, faults);
    return faults == 0;
  }

 private:
  void work() {
    std::unique_lock lock(mutex_);
    while (Account* account = next()) {
      const std::uint64_t number = account->blocks++;
      const bool looks_closely = number < first_blocks || plan_.block ||
                                 account->total.closer_seconds < closer_share * account->total.seconds;
      const Block block{*account->entry, plan_.seed, plan_.block.value_or(number), looks_closely,
                        std::min(account->total.slowest_seconds, plan_.slow_seconds)};
      const auto running = running_.emplace(Clock::now(), &block);
      lock.unlock();
      Findings found = testing::run(block);
      if (found.slowest_seconds > plan_.slow_seconds) {
        found.faults.push_back("slow, at " + std::to_string(found.slowest_seconds) + " s: " + found.slowest);
      }
      lock.lock();
      running_.erase(running);
      enter(*account, block, found);
    }
    flint_cleanup();
    if (--working_ == 0) finished_.notify_one();
  }

  /// Waits for the threads. A call that never ends must be reported too, and nothing but an exit stops it.
  void watch() {
    std::unique_lock lock(mutex_);
    while (!finished_.wait_for(lock, std::chrono::seconds(1), [this] { return working_ == 0; })) {
      if (running_.empty()) continue;
      const auto [start, block] = *running_.begin();
      if (Clock::now() - start < std::chrono::duration<double>(slow_calls_in_a_hang * plan_.slow_seconds))
        continue;
      show("a block that does not end", *block);
      std::_Exit(1);
    }
  }

  void show(const std::string& fault, const Block& block) const {
    std::printf("FAULT on %s, %s\n  again: --seed %" PRIu64 " --function %s --block %" PRIu64 "\n",
                std::string(name_of(target_)).c_str(), fault.c_str(), block.seed, block.entry.name.c_str(),
                block.number);
    std::fflush(stdout);
  }

  /// Time is shared out, so the cheap functions get the most inputs.
  Account* next() {
    const auto behind = std::ranges::min_element(accounts_, {}, &Account::blocks);
    if (behind->blocks < least_blocks_) return &*behind;
    if (plan_.block || static_cast<double>(all_.answered) >= goal_) return nullptr;
    return &*std::ranges::min_element(accounts_, {}, &Account::time_used);
  }

  void enter(Account& account, const Block& block, const Findings& found) {
    add(account.total, found);
    add(all_, found);
    for (const std::string& fault : found.faults) {
      if (++account.faults <= most_faults_shown) show(fault, block);
    }
    if (!plan_.show_undecided) return;
    for (const std::string& request : found.undecided_requests)
      std::printf("undecided: %s\n", request.c_str());
  }

  const Plan& plan_;
  std::vector<Account> accounts_;
  Findings all_;
  core::Target target_{};
  double goal_ = 0;
  std::uint64_t least_blocks_ = 0;
  std::size_t working_ = 0;
  std::multimap<Clock::time_point, const Block*> running_;
  std::mutex mutex_;
  std::condition_variable finished_;
};

}  // namespace

bool run(const Plan& plan) {
  Campaign campaign(plan);
  campaign.run();
  return campaign.report();
}

}  // namespace tailbound::testing
