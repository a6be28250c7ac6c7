// The four points of the contract, on every entry of the catalogue. `-c NAME` picks one entry.
#include <algorithm>
#include <bit>
#include <cmath>
#include <tailbound/catalogue.hpp>
#include <tailbound/solver.hpp>

#include "engine/registry.hpp"
#include "number/precise.hpp"
#include "support/inputs.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Answer;
using catalogue::Entry;
using catalogue::Output;
using catalogue::Scale;
using catalogue::Word;
using core::Precise;

constexpr long oracle_bits = 384;

/// How far the contract lets a result be from the exact value x.
Precise allowance(const Entry& entry, const Inputs& inputs, const Output& output, const Precise& x) {
  Precise magnitude = abs(x);
  if (output.scale == Scale::logarithm) magnitude = max(magnitude, 1);
  if (output.scale == Scale::probability && certainly(0 < x)) magnitude = x * max(1, -log(x));
  // Limits from data are measured against the width of the range.
  if (entry.name.starts_with("mean.")) {
    const auto low =
        std::ranges::find(entry.parameters, "low", &catalogue::Parameter::name) - entry.parameters.begin();
    magnitude = Precise::of_double(inputs.words[low + 1].real) - Precise::of_double(inputs.words[low].real);
    // A narrow range far from 0 may hold no double that near, and the next one is then the best.
    magnitude = max(magnitude, abs(x) * Precise::power_of_two(-52) * 100'000 * 1'000'000);
  }
  if (const catalogue::Solver* solver = solver_of(entry)) {
    return magnitude * Precise::of_number("1e-" + std::to_string(solver->digits)) +
           Precise::power_of_two(-1073);
  }
  return magnitude / 100'000 / 1'000'000 + Precise::power_of_two(-1073);
}

void check_real(double result, const Output& output, const Precise& exact, const Precise& allowed) {
  RC_ASSERT(!std::isnan(result));
  const bool up = output.rounding == Rounding::up;
  const Precise value = Precise::of_double(std::isinf(result) ? 0 : result);
  if (std::isinf(result) || std::abs(result) == std::numeric_limits<double>::max()) {
    const Precise largest = Precise::of_double(std::numeric_limits<double>::max());
    const Precise size = result > 0 ? exact : -exact;
    const bool outward = up == (result > 0);
    const Precise near_largest = largest - largest / 100'000 / 1'000'000;
    const bool sound = std::isinf(result) ? outward || possibly(Precise::infinity() <= size)
                                          : possibly(outward ? size <= largest : largest <= size);
    RC_ASSERT(sound);
    RC_ASSERT(possibly(near_largest <= size));
    return;
  }
  const bool sound = possibly(up ? exact <= value : value <= exact);
  const bool tight = possibly(abs(value - exact) <= allowed);
  RC_ASSERT(sound);
  RC_ASSERT(tight);
  if (output.scale == Scale::probability) RC_ASSERT(0 <= result && result <= 1);
  if (output.scale == Scale::probability && up && certainly(0 < exact)) RC_ASSERT(result > 0);
  if (output.scale == Scale::logarithm) RC_ASSERT(result <= 0);
}

void check_integer(std::int64_t result, const Output& output, const Precise& exact) {
  const Precise gap =
      output.rounding == Rounding::up ? Precise::of_count(result) - exact : exact - Precise::of_count(result);
  RC_ASSERT(possibly(0 <= gap));
  RC_ASSERT(possibly(gap < 1));
}

/// A solver has no formula, so its oracle is its own search in MPFR, to twice the digits.
core::Enclosures oracle_of(const Entry& entry, const Inputs& inputs) {
  const catalogue::Solver* solver = solver_of(entry);
  if (solver == nullptr)
    return entry.implementation->precise(inputs.arguments().data(), entry.implementation->variant);
  const auto [low, high] = evaluate(entry, inputs.arguments(), Digits{2 * solver->digits});
  const Precise optimum = hull(Precise::of_number(low.text()), Precise::of_number(high.text()));
  return {{true, true}, {optimum, optimum}};
}

/// Returns whether the oracle was sharp enough to mean something.
bool check_against_mpfr(const Entry& entry, const Inputs& inputs) {
  RC_LOG() << request_text(entry, inputs.words) << '\n';
  Answer answer{};
  const std::string message = refusal([&] { answer = evaluate(entry, inputs.words.data()); });
  if (!message.empty()) {
    RC_LOG() << message << '\n';
    RC_ASSERT(std::ranges::any_of(entry.parameters, [&](const catalogue::Parameter& parameter) {
      return message.find(parameter.name) != std::string::npos;
    }));
    return false;
  }
  const core::WorkingPrecision precision(oracle_bits, true);
  const core::Enclosures oracle = oracle_of(entry, inputs);
  RC_ASSERT(oracle.requirement.possible);
  bool sharp = !oracle.values.empty();
  for (std::size_t i = 0; i < oracle.values.size(); ++i) {
    const Precise& exact = oracle.values[i];
    const Precise allowed = allowance(entry, inputs, entry.outputs[i], exact);
    if (entry.outputs[i].scale == Scale::integer) {
      check_integer(answer[i].count, entry.outputs[i], exact);
    } else {
      RC_LOG() << "result " << std::hexfloat << answer[i].real << '\n';
      check_real(answer[i].real, entry.outputs[i], exact, allowed);
    }
    sharp = sharp && (certainly(upper_end(exact) - lower_end(exact) <= allowed / 1000) ||
                      certainly(Precise::infinity() <= abs(exact)));
  }
  return sharp;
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
    std::array<std::vector<Word>, 2> out{std::vector<Word>(expected.size()),
                                         std::vector<Word>(expected.size())};
    evaluate(entry, table.batch_arguments(), {out[0].data(), out[1].data()}, expected.size());
    for (std::size_t row = 0; row < expected.size(); ++row) {
      for (std::size_t i = 0; i < entry.outputs.size(); ++i) {
        if (std::bit_cast<std::uint64_t>(out.at(i)[row]) == std::bit_cast<std::uint64_t>(expected[row][i]))
          continue;
        FAIL(name_of(target) << " differs on " << request_text(entry, table.rows[row]));
      }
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
        const std::uint64_t before = catalogue::fallback_count();
        if (!refusal([&] { evaluate(entry, inputs.words.data()); }).empty()) continue;
        ++calls;
        if (catalogue::fallback_count() == before) continue;
        ++fallbacks;
        example = request_text(entry, inputs.words);
      }
      INFO(fallbacks << " of " << calls << ", such as " << example << "\nReproduce with --seed " << seed());
      CHECK(fallbacks * 1000 < calls);
    }
  }
}

}  // namespace tailbound::testing
