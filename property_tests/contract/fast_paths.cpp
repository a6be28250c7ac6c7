// Inputs that must stay in doubles, and batches in the shapes that the driver does not draw.
#include <algorithm>
#include <cmath>
#include <tailbound/catalogue.hpp>

#include "support/testing.hpp"
#include "support/verdict.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Word;

/// Counts the calls that needed MPFR, and asserts that each answer is right.
class Tally {
 public:
  void check(std::string_view name, const Row& row) {
    const Entry& entry = catalogue::find(name);
    const Outcome outcome = call(entry, row);
    RC_LOG() << request_text(entry, row) << ' ' << outcome.refusal << '\n';
    RC_ASSERT(outcome.refusal.empty());
    RC_ASSERT(name_of(judge_by_mpfr(entry, row, outcome)) == "right");
    ++calls_;
    fallbacks_ += outcome.needed_mpfr ? 1 : 0;
  }
  [[nodiscard]] bool mostly_in_doubles() const { return 20 * fallbacks_ < calls_; }

 private:
  int calls_ = 0;
  int fallbacks_ = 0;
};

Word real(double value) { return {.real = value}; }
Word count(std::int64_t value) { return {.count = value}; }

}  // namespace

TEST_CASE("exact tails and quantiles stay in doubles at counts that no double holds") {
  Tally tally;
  for_all(
      [&] {
        const std::int64_t n = *integer(std::int64_t{1} << 54, std::int64_t{1} << 62);
        const double p = *uniform(0.05, 0.95);
        const double mean = static_cast<double>(n) * p;
        const std::int64_t k = std::llround(mean + *uniform(-5, 5) * std::sqrt(mean)) + *integer(0, 1023);
        const Word delta = real(*log_uniform(1e-12, 0.4));
        for (const std::string tail : {"at_least", "at_most", "log_at_least", "log_at_most"}) {
          tally.check("binomial." + tail, {count(k), count(n), real(p)});
          tally.check("poisson." + tail, {count(k), real(mean)});
        }
        for (const std::string side : {".upper_quantile", ".lower_quantile"}) {
          tally.check("binomial" + side, {count(n), real(p), delta, count(0), count(1)});
          tally.check("poisson" + side, {real(mean), delta, count(0), count(1)});
          tally.check("hypergeometric" + side,
                      {count(n), count(std::llround(mean)), count(n / 3), delta, count(0), count(1)});
        }
        tally.check("hoeffding_bentkus.p_value", {real(static_cast<double>(k)), count(n), real(p)});
      },
      20);
  CHECK(tally.mostly_in_doubles());
}

TEST_CASE("a KL lower limit far below its mean stays in doubles") {
  Tally tally;
  for_all([&] {
    const double mean = *rc::gen::oneOf(log_uniform(1e-12, 1), rc::gen::just(1.0));
    tally.check("kl.lower_limit", {real(mean), real(mean * *log_uniform(32, 1e5))});
  });
  CHECK(tally.mostly_in_doubles());
}

TEST_CASE("a divergence from a tiny probability stays in doubles") {
  Tally tally;
  for_all([&] {
    const Word p = real(*rc::gen::oneOf(log_uniform(1e-12, 1), rc::gen::just(1.0)));
    tally.check("kl.bernoulli", {p, real(*log_uniform(1e-307, 1e-290))});
    tally.check("kl.bernoulli", {p, real(p.real * *log_uniform(1e-12, 1e-8))});
  });
  CHECK(tally.mostly_in_doubles());
}

TEST_CASE("a Clopper-Pearson limit stays in doubles down to the smallest one") {
  Tally tally;
  for_all(
      [&] {
        const std::int64_t k = std::llround(*log_uniform(1, 1e6));
        const std::int64_t n = k - 1 + std::llround(*log_uniform(1, 1e18));
        const Word log_delta = real(-static_cast<double>(k) * *uniform(250, 760));
        tally.check("clopper_pearson.lower_limit", {count(k), count(n), log_delta, count(1), count(1)});
      },
      50);
  CHECK(tally.mostly_in_doubles());
}

TEST_CASE("sample sizes of every magnitude are the same in a batch as singly") {
  const Entry& entry = catalogue::find("chebyshev.sample_size");
  const Chance chance = seeded_chance(seed());
  INFO("Reproduce with --seed " << seed());
  // A vector is answered only if all its sizes are, so each batch keeps to one magnitude.
  for (int bits = 0; bits < 62; ++bits) {
    Table table(entry, Spread::ordinary, chance, 0);
    std::vector<catalogue::Answer> singly;
    for (int i = 0; i < 64; ++i) {
      Row row = table.shared.words;
      row[0].real = std::ldexp(1 + chance(), bits);
      row[1].real = 1;
      row[2].real = row[3].count != 0 ? 0 : 1;
      const Outcome outcome = call(entry, row);
      if (!outcome.refusal.empty()) continue;
      singly.push_back(outcome.answer);
      table.add(std::move(row));
    }
    INFO("near 2^" << bits);
    CHECK_FALSE(first_batch_difference(entry, table, singly).has_value());
  }
}

TEST_CASE("a Poisson quantile past the largest count is refused long before the cap on precision") {
  const Entry& entry = catalogue::find("poisson.upper_quantile");
  const Row row{real(8.4e-49), real(-1.3e62), count(1), count(1)};
  CHECK(call(entry, row).refusal.find("above 2^63 - 1") != std::string::npos);
  const core::WorkingPrecision precision(512, false);
  CHECK(certainly(core::Precise::of_double(0x1p63) < enclose_with_mpfr(entry, row).values.at(0)));
}

TEST_CASE("formulas on long lists are right, and stay in doubles") {
  Tally tally;
  for (const Entry& entry : catalogue::entries()) {
    const auto is_list = [](const auto& parameter) { return parameter.kind == catalogue::Kind::list; };
    if (entry.implementation->trees == nullptr || std::ranges::none_of(entry.parameters, is_list)) continue;
    for_all(
        [&] {
          Inputs inputs = draw(entry, Spread::ordinary, [] { return *uniform(0, 1); });
          const auto copies = *integer(3, 300);
          for (auto& [values, list] : inputs.lists) {
            const std::vector<double> once = values;
            for (int copy = 1; copy < copies; ++copy) values.insert(values.end(), once.begin(), once.end());
            list = {.values = values.data(), .size = values.size()};
          }
          if (call(entry, inputs.words).refusal.empty()) tally.check(entry.name, inputs.words);
        },
        10);
  }
  CHECK(tally.mostly_in_doubles());
}

TEST_CASE("a batch gives the bits of single calls, whichever arguments it shares and however long it is") {
  for (const Entry& entry : catalogue::entries()) {
    if (entry.implementation->trees == nullptr) continue;
    DYNAMIC_SECTION(entry.name) {
      const Chance chance = seeded_chance(seed());
      INFO("Reproduce with --seed " << seed());
      for (int round = 0; round < scaled(12); ++round) {
        Table table(entry, Spread::ordinary, chance, 0);
        std::erase_if(table.varying, [&](std::size_t /*word*/) { return chance() < 0.5; });
        std::vector<catalogue::Answer> singly;
        for (std::size_t tries = pick(chance, 100); tries > 0; --tries) {
          // Now and then a row that the kernel may decline.
          Row row = table.draw_row(entry, chance() < 0.02 ? Spread::extreme : Spread::ordinary, chance);
          const Outcome outcome = call(entry, row);
          if (!outcome.refusal.empty()) continue;
          singly.push_back(outcome.answer);
          table.add(std::move(row));
        }
        const auto row = first_batch_difference(entry, table, singly);
        INFO((row ? request_text(entry, table.rows[*row]) : ""));
        CHECK_FALSE(row.has_value());
      }
    }
  }
}

}  // namespace tailbound::testing
