#include "stress/block.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "number/text.hpp"
#include "stress/arb_oracle.hpp"
#include "stress/clock.hpp"
#include "stress/hard_cases.hpp"
#include "support/verdict.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;

Chance chance_of(const Block& block) {
  std::uint64_t mixed = block.seed;
  for (const char letter : block.entry.name + std::to_string(block.number)) {
    mixed = mixed * 0x100000001b3 + static_cast<unsigned char>(letter);
  }
  return seeded_chance(mixed);
}

class BlockRun {
 public:
  explicit BlockRun(const Block& block) : block_(block), entry_(block.entry), chance_(chance_of(block)) {}

  Findings run() && {
    const double start = thread_seconds();
    struct Recipe {
      Spread spread;
      bool is_hard;
    };
    using enum Spread;
    constexpr std::array<Recipe, 8> recipes{{{ordinary, false},
                                             {extreme, false},
                                             {ordinary, true},
                                             {extreme, true},
                                             {round, false},
                                             {extreme, false},
                                             {extreme, false},
                                             {round, true}}};
    const auto [spread, is_hard] = recipes[block_.number % recipes.size()];
    // Only a table's first row has fresh lists.
    const bool has_lists = !draw(entry_, spread, chance_).lists.empty();
    for (int tables = 0; tables < (has_lists ? 8 : 1); ++tables)
      check_table(spread, is_hard, has_lists ? 3 : 48);
    findings_.seconds = thread_seconds() - start;
    return std::move(findings_);
  }

 private:
  void check_table(Spread spread, bool is_hard, std::size_t size) {
    Table table(entry_, draw(entry_, spread, chance_));
    std::vector<Row> rows;
    for (int tries = 0; is_hard && rows.empty() && tries < 4; ++tries) {
      rows = hard_cases(entry_, table, table.shared.words, chance_);
    }
    is_hard = !rows.empty();
    if (!is_hard) rows.push_back(table.shared.words);
    while (!is_hard && !table.varying.empty() && rows.size() < size) {
      rows.push_back(table.draw_row(entry_, spread, chance_));
    }

    // One declined lane sends a whole vector to single calls, so most batches leave those out.
    const bool mixed_batch = chance_() < 0.125;
    const std::size_t sampled = pick(chance_, rows.size());
    std::vector<catalogue::Answer> singly;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Outcome outcome = timed_call(rows[i]);
      record(judge_by_mpfr(entry_, rows[i], outcome), "MPFR", rows[i], outcome);
      if (!outcome.refusal.empty()) {
        ++findings_.refused;
        continue;
      }
      ++findings_.answered;
      findings_.hard += is_hard ? 1 : 0;
      findings_.by_mpfr += outcome.needed_mpfr ? 1 : 0;
      if (block_.looks_closely && i == sampled) look_closely(rows[i], outcome);
      if (outcome.needed_mpfr && !mixed_batch) continue;
      singly.push_back(outcome.answer);
      table.add(std::move(rows[i]));
    }
    if (singly.empty()) return;
    if (const auto row = first_batch_difference(entry_, table, singly)) {
      findings_.faults.push_back("different in a batch: " + request_text(entry_, table.rows[*row]));
    }
  }

  /// The wall clock is cheap to read. A call that it finds slow is made again, on the thread's own clock.
  Outcome timed_call(const Row& row) {
    const double record = std::max(block_.slowest_so_far, findings_.slowest_seconds);
    const auto start = std::chrono::steady_clock::now();
    Outcome outcome = call(entry_, row);
    if (std::chrono::steady_clock::now() - start <= std::chrono::duration<double>(record)) return outcome;
    const double again = thread_seconds();
    call(entry_, row);
    if (const double seconds = thread_seconds() - again; seconds > record) {
      findings_.slowest_seconds = seconds;
      findings_.slowest = request_text(entry_, row);
    }
    return outcome;
  }

  void look_closely(const Row& row, const Outcome& outcome) {
    const double start = thread_seconds();
    ask_arb(row, outcome);
    const int digits = 1 + static_cast<int>(block_.number * 7 % 80);
    if (const Verdict verdict = judge_digits(entry_, row, digits); verdict > Verdict::undecided) {
      record(verdict, "MPFR at " + std::to_string(digits) + " digits", row, outcome);
    }
    findings_.closer_seconds += thread_seconds() - start;
  }

  /// Arb judges the answer, and must also agree with the MPFR path to all the digits that both have.
  void ask_arb(const Row& row, const Outcome& outcome) {
    const bool has_tree = entry_.implementation->trees != nullptr;
    // Arb's incomplete beta function can take a minute at thousands of bits.
    for (const long bits : {160, has_tree ? 2400 : 320}) {
      const core::WorkingPrecision precision(bits, false);
      core::Enclosures by_arb{{true, true}, {}};
      for (const Ball& ball : has_tree ? tree_on_arb(entry_, row) : law_on_arb(entry_, row)) {
        by_arb.values.push_back(ball.enclosure());
      }
      if (by_arb.values.empty()) break;
      const core::Enclosures by_mpfr = enclose_with_mpfr(entry_, row);
      for (std::size_t i = 0; i < by_mpfr.values.size(); ++i) {
        if (possibly(by_mpfr.values[i] <= by_arb.values[i] && by_arb.values[i] <= by_mpfr.values[i]))
          continue;
        findings_.faults.push_back("MPFR and Arb disagree: " + request_text(entry_, row));
      }
      const Verdict verdict = judge(entry_, row, outcome, by_arb);
      if (verdict == Verdict::undecided) continue;
      record(verdict, "Arb", row, outcome);
      findings_.by_arb += verdict == Verdict::right ? 1 : 0;
      break;
    }
  }

  void record(Verdict verdict, const std::string& oracle, const Row& row, const Outcome& outcome) {
    if (verdict == Verdict::right) return;
    std::string text = request_text(entry_, row) + " gave " + outcome.refusal;
    for (std::size_t i = 0; i < entry_.outputs.size() && outcome.refusal.empty(); ++i) {
      const bool is_integer = entry_.outputs[i].scale == catalogue::Scale::integer;
      text +=
          (is_integer ? std::to_string(outcome.answer[i].count) : core::shortest(outcome.answer[i].real)) +
          " ";
    }
    if (verdict == Verdict::undecided) {
      ++findings_.undecided;
      findings_.undecided_requests.push_back(text);
    } else {
      findings_.faults.push_back(std::string(name_of(verdict)) + " by " + oracle + ": " + text);
    }
  }

  const Block& block_;
  const Entry& entry_;
  const Chance chance_;
  Findings findings_;
};

}  // namespace

Findings run(const Block& block) { return BlockRun(block).run(); }

}  // namespace tailbound::testing
