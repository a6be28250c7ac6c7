// The four points of the contract, on every entry of the catalogue. `-c NAME` picks one entry.
#include <algorithm>
#include <tailbound/catalogue.hpp>

#include "engine/registry.hpp"
#include "support/testing.hpp"
#include "support/verdict.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Answer;
using catalogue::Entry;

/// Returns whether there was an answer, and MPFR confirmed it.
bool check_against_mpfr(const Entry& entry, const Inputs& inputs) {
  const Outcome outcome = call(entry, inputs.words);
  const Verdict verdict = judge_by_mpfr(entry, inputs.words, outcome);
  RC_LOG() << request_text(entry, inputs.words) << " is " << name_of(verdict) << ' ' << outcome.refusal
           << '\n';
  RC_ASSERT(bool(verdict <= Verdict::undecided));
  return verdict == Verdict::right && outcome.refusal.empty();
}

struct TargetRestorer {
  ~TargetRestorer() { core::use_target(core::supported_targets().back()); }
};

void check_same_bits(const Entry& entry, const Table& table) {
  const TargetRestorer restorer;
  std::vector<Answer> expected;
  for (const auto& row : table.rows) expected.push_back(evaluate(entry, row.data()));
  for (const core::Target target : core::supported_targets()) {
    core::use_target(target);
    if (const auto row = first_batch_difference(entry, table, expected)) {
      FAIL(name_of(target) << " differs on " << request_text(entry, table.rows[*row]));
    }
  }
}

/// Entries with no vector form are searches and series, which cost a hundred times as much.
int trials_for(const Entry& entry, int trials) {
  return entry.implementation->trees != nullptr ? trials : trials / 5;
}

}  // namespace

TEST_CASE("sound, tight and total") {
  for (const Entry& entry : catalogue::entries()) {
    DYNAMIC_SECTION(entry.name) {
      for (const Spread spread : {Spread::ordinary, Spread::extreme}) {
        int checked = 0;
        for_all(
            [&] {
              checked +=
                  check_against_mpfr(entry, draw(entry, spread, [] { return *uniform(0, 1); })) ? 1 : 0;
            },
            trials_for(entry, spread == Spread::ordinary ? 100 : 300));
        if (spread == Spread::ordinary) CHECK(checked > 0);
      }
    }
  }
}

TEST_CASE("the judge tells a wrong result from a right one") {
  const auto verdict = [](const char* name, const Row& row, catalogue::Word result,
                          const char* message = "") {
    return name_of(judge_by_mpfr(catalogue::find(name), row, {{result}, message}));
  };
  const Row quarter{{.real = 1}, {.real = 4}};
  CHECK(verdict("markov.tail", quarter, {.real = 0.25}) == "right");
  CHECK(verdict("markov.tail", quarter, {.real = 0.25 - 0x1p-55}) == "unsafe");
  CHECK(verdict("markov.tail", quarter, {.real = 0.25 + 3.4e-12}) == "right");
  CHECK(verdict("markov.tail", quarter, {.real = 0.25 + 3.5e-12}) == "loose");
  CHECK(verdict("markov.tail", quarter, {}, "mean is 1") == "wrongly refused");
  // The variance, epsilon, delta and the side of an exact tie at 16.
  const Row tie{{.real = 1}, {.real = 0.5}, {.real = 0.25}, {.count = 0}, {.count = 1}, {.count = 2}};
  CHECK(verdict("chebyshev.sample_size", tie, {.count = 15}) == "unsafe");
  CHECK(verdict("chebyshev.sample_size", tie, {.count = 16}) == "right");
  CHECK(verdict("chebyshev.sample_size", tie, {.count = 17}) == "loose");
}

TEST_CASE("scalar and batch calls give the same bits on every target") {
  for (const Entry& entry : catalogue::entries()) {
    DYNAMIC_SECTION(entry.name) {
      const Chance chance = seeded_chance(seed());
      INFO("Reproduce with --seed " << seed());
      for (int round = 0; round < scaled(trials_for(entry, 5)); ++round) {
        const Table ordinary(entry, Spread::ordinary, chance, 203);
        REQUIRE(ordinary.rows.size() == 203);
        check_same_bits(entry, ordinary);
        check_same_bits(entry, Table(entry, Spread::extreme, chance, 27));
      }
    }
  }
}

TEST_CASE("fewer than 1 in 1000 ordinary inputs fall back to MPFR") {
  for (const Entry& entry : catalogue::entries()) {
    DYNAMIC_SECTION(entry.name) {
      const Chance chance = seeded_chance(seed());
      int calls = 0;
      int fallbacks = 0;
      std::string example;
      for (int trial = 0; trial < std::max(1, scaled(1)) * trials_for(entry, 10'000); ++trial) {
        const Inputs inputs = draw(entry, Spread::ordinary, chance);
        const Outcome outcome = call(entry, inputs.words);
        if (!outcome.refusal.empty()) continue;
        ++calls;
        if (!outcome.needed_mpfr) continue;
        ++fallbacks;
        example = request_text(entry, inputs.words);
      }
      INFO(fallbacks << " of " << calls << ", such as " << example << "\nReproduce with --seed " << seed());
      CHECK(fallbacks * 1000 < calls);
    }
  }
}

}  // namespace tailbound::testing
