// Betting and the confidence sequences, against their definitions in long doubles.
#include <algorithm>
#include <cfenv>
#include <limits>
#include <tailbound/sequences.hpp>

#include "data/capital.hpp"
#include "samples.hpp"

namespace tailbound::testing {
namespace {

using Long = long double;

struct Play {
  Long value;
  Long forecast;
  Long bet;
};

/// `horizon(t)` is n for a sample and t ln(1 + t) for a sequence.
template <class Horizon>
std::vector<Play> plays_of(const std::vector<double>& values, Long risk, const Horizon& horizon) {
  std::vector<Play> plays;
  Long sum = 0.5;
  Long squares = 0.25;
  for (const double value : values) {
    const Long t = plays.size() + 1;
    plays.push_back({value, sum / t, std::sqrt(2 * risk / (horizon(t) * squares / t))});
    sum += value;
    squares += std::pow(value - sum / (t + 1), 2);
  }
  return plays;
}

Long open_horizon(Long t) { return t * std::log1p(t); }

Long peak_log_capital(const std::vector<Play>& plays, Long candidate, Side side) {
  const Long direction = side == Side::lower ? 1 : -1;
  const Long cap = 0.75 / (side == Side::lower ? candidate : 1 - candidate);
  Long now = 0;
  Long peak = 0;
  for (const Play& play : plays) {
    now += std::log1p(direction * std::min(play.bet, cap) * (play.value - candidate));
    peak = std::max(peak, now);
  }
  return peak;
}

/// Each end is rejected, unless it is the range's, and a mean 1e-11 further in is not.
void check_roots(const std::vector<Play>& plays, const Interval& interval, Long risk) {
  const Long low = interval.low.value();
  const Long high = interval.high.value();
  RC_ASSERT(low == 0 || peak_log_capital(plays, low, Side::lower) >= risk);
  RC_ASSERT(high == 1 || peak_log_capital(plays, high, Side::upper) >= risk);
  RC_ASSERT(peak_log_capital(plays, low + 1e-11, Side::lower) < risk);
  RC_ASSERT(peak_log_capital(plays, high - 1e-11, Side::upper) < risk);
}

void check_encloses(const Interval& interval, Long centre, Long radius) {
  for (const Long slack : {std::max(centre - radius, Long{0}) - interval.low.value(),
                           interval.high.value() - std::min(centre + radius, Long{1})}) {
    RC_ASSERT(0 <= slack);
    RC_ASSERT(slack <= 1e-11);
  }
}

template <class Sequence>
Interval after(Sequence sequence, const std::vector<double>& values) {
  for (const double value : values) sequence.add(value);
  return sequence.interval();
}

/// Calls use(make) with a maker of each sequence.
template <class Use>
void for_each_sequence(const Use& use) {
  use([](Range range, Delta delta) { return NormalMixtureSequence(range, delta, Samples{1000}); });
  use([](Range range, Delta delta) { return EmpiricalBernsteinSequence(range, delta); });
  use([](Range range, Delta delta) { return BettingSequence(range, delta); });
}

}  // namespace

TEST_CASE("the betting limits are where the capital's peak reaches 1/delta") {
  for_all([] {
    const std::vector<double> values = any_sample(2000, *integer(0, 1) == 0 ? 1 : 0x1p-53);
    const auto risk = static_cast<float>(*uniform(12, 40));
    const Delta delta = Delta::from_log(-risk);
    check_roots(plays_of(values, risk, [&](Long) { return values.size(); }),
                {mean::lower_limit(Method::betting, Data{values}, unit, delta),
                 mean::upper_limit(Method::betting, Data{values}, unit, delta)},
                risk);
  });
}

TEST_CASE("so are the ends of the betting sequence, however often it is read") {
  for_all([] {
    const std::vector<double> values = any_sample(500);
    const double delta = *log_uniform(1e-12, 1e-6);
    const std::int64_t period = *integer(1, 100);
    BettingSequence sequence(unit, Delta{delta});
    Interval last = sequence.interval();
    for (const double value : values) {
      sequence.add(value);
      if (sequence.count() % period != 0) continue;
      const Interval next = sequence.interval();
      RC_ASSERT(contains(last, next.low.value()) && contains(last, next.high.value()));
      last = next;
    }
    const Long risk = std::log(2 / Long{delta});
    check_roots(plays_of(values, risk, open_horizon), sequence.interval(), risk);
  });
}

TEST_CASE("they stay so on long streams of every kind, read at each step") {
  for_all(
      [] {
        // Coarse steps and high powers give coins, rare events and constants, whose bets meet the cap.
        std::vector<double> values = skewed(*integer(0, 1'000'000), *integer(1, 20'000),
                                            *log_uniform(1e-4, 1e4), *rc::gen::element(1.0, 0.25, 0x1p-53));
        const double spread = *rc::gen::element(1.0, 0.1, 1e-3);
        const double least = *uniform(0, 1 - spread);
        for (double& value : values) value = least + spread * value;
        const double delta = *log_uniform(1e-30, 1e-6);
        const Long risk = std::log(2 / Long{delta});
        const std::vector<Play> plays = plays_of(values, risk, open_horizon);
        BettingSequence sequence(unit, Delta{delta});
        std::int64_t next_check = 1;
        for (const double value : values) {
          sequence.add(value);
          const Interval interval = sequence.interval();
          if (sequence.count() != next_check) continue;
          check_roots({plays.begin(), plays.begin() + next_check}, interval, risk);
          next_check += 1 + next_check / 2;
        }
      },
      30);
}

TEST_CASE("a digest gives a lower bound on the capital, and a close one, across its window") {
  for_all([] {
    const bool mirrored = *integer(0, 1) == 1;
    const double largest_bet = *log_uniform(0.01, 1000);
    const std::vector<double> values = any_sample(1000, *rc::gen::element(1.0, 0x1p-53));
    std::vector<detail::Round> rounds;
    for (const double value : values)
      rounds.push_back({value, largest_bet / std::sqrt(static_cast<double>(rounds.size()) + 1)});
    detail::Digest digest;
    core::extend(digest, {rounds, mirrored}, *uniform(0, 0.999), *log_uniform(1, 100));
    const double candidate = std::lerp(digest.start, digest.end, *uniform(0, 1));
    Long exact = 0;
    for (const auto& [value, bet] : rounds) {
      const Long gain = Long{mirrored ? 1 - value : value} - candidate;
      exact += std::log1p(std::min<Long>(bet, 0.75L / candidate) * gain);
    }
    const detail::Capital capital = core::recall(digest, mirrored, candidate);
    const Long found =
        std::log(Long{capital.now.mantissa}) + capital.now.exponent * std::log(2.0L) - capital.debt;
    RC_ASSERT(capital.rounds == rounds.size());
    RC_ASSERT(found <= exact);
    RC_ASSERT(exact - found < 1e-9);
  });
}

TEST_CASE("the empirical Bernstein sequence encloses its formula") {
  for_all([] {
    const std::vector<double> values = any_sample(5000);
    const double delta = *log_uniform(1e-9, 1);
    const Long risk = std::log(2 / Long{delta});
    Long bets = 0;
    Long weighted = 0;
    Long penalties = 0;
    for (const Play& play : plays_of(values, risk, open_horizon)) {
      const Long bet = std::min(play.bet, Long{0.5});
      bets += bet;
      weighted += bet * play.value;
      penalties += std::pow(play.value - play.forecast, 2) * (-std::log1p(-bet) - bet);
    }
    check_encloses(after(EmpiricalBernsteinSequence(unit, Delta{delta}), values), weighted / bets,
                   (risk + penalties) / bets);
  });
}

TEST_CASE("the normal mixture sequence encloses its formula") {
  for_all([] {
    const std::vector<double> values = any_sample(5000, 0x1p-30);
    const double delta = *log_uniform(1e-9, 0.5);
    const Samples tuned_for{*integer(1, 100'000)};
    const Long n = values.size();
    const Long level = -2 * std::log(Long{delta});
    const Long rho = tuned_for.value() / (level + std::log1p(level));
    Long sum = 0;
    for (const double value : values) sum += value;
    const Long radius = std::sqrt((n + rho) * (level + std::log1p(n / rho))) / n;
    check_encloses(after(NormalMixtureSequence(unit, Delta{delta}, tuned_for), values), sum / n, radius / 2);
    const Interval unbounded = after(NormalMixtureSequence(Sigma{3}, Delta{delta}, tuned_for), values);
    RC_ASSERT(std::abs(width(unbounded) / (6 * radius) - 1) < 1e-11);
    RC_ASSERT(contains(unbounded, sum / n));
  });
}

TEST_CASE("trap: sorted data break betting, and nothing else") {
  std::vector<double> values = skewed(seed(), 1000);
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  for (const Method method : all_methods) {
    if (method == Method::betting || method == Method::clopper_pearson) continue;
    CHECK(same(mean::interval(method, Data{values}, unit, Delta{0.05}),
               mean::interval(method, Data{sorted}, unit, Delta{0.05})));
  }
  CHECK(mentions(refusal([&] { (void)mean::interval(Method::betting, Data{sorted}, unit, Delta{0.05}); }),
                 "empty"));
  CHECK(mentions(refusal([&] { after(BettingSequence(unit, Delta{0.05}), sorted); }), "empty"));
}

TEST_CASE("a betting limit on one side refuses sorted data too, and data that come in groups") {
  const auto refusals = [](const std::vector<double>& values) {
    const Data data{values};
    return std::array{refusal([&] { (void)mean::lower_limit(Method::betting, data, unit, Delta{0.05}); }),
                      refusal([&] { (void)mean::upper_limit(Method::betting, data, unit, Delta{0.05}); })};
  };
  for_all([&] {
    const bool coins = *integer(0, 1) == 1;
    std::vector<double> values =
        skewed(*integer(0, 1'000'000), *integer(coins ? 100 : 13, 3000), 1, coins ? 1 : 0x1p-53);
    const double spread = *log_uniform(1e-3, 1);
    for (double& value : values) value = 0.5 + spread * (value - 0.5);
    for (const std::string& message : refusals(values)) RC_ASSERT(message.empty());
    std::ranges::sort(values);
    if (*integer(0, 1) == 1) std::ranges::reverse(values);
    for (const std::string& message : refusals(values)) RC_ASSERT(mentions(message, "sorted"));
  });
  std::vector<double> groups = skewed(seed(), 2000);
  std::partition(groups.begin(), groups.end(), [](double value) { return value < 0.5; });
  CHECK(mentions(refusals(groups)[1], "contradict"));
  std::ranges::reverse(groups);
  CHECK(mentions(refusals(groups)[0], "contradict"));
  // Orders that chance gives often enough.
  for (const std::vector<double>& values :
       {std::vector<double>(5000), {0.1, 0.2, 0.3}, {0, 0, 0, 0, 0, 1, 1, 1}})
    CHECK(refusals(values) == std::array<std::string, 2>{});
}

TEST_CASE("betting is narrower than the closed forms when the variance is low") {
  std::vector<double> values = skewed(1, 2000);
  for (double& value : values) value = 0.4 + value / 5;
  const double betting = width(mean::interval(Method::betting, Data{values}, unit, Delta{0.05}));
  for (const Method method : {Method::kl, Method::maurer_pontil, Method::audibert, Method::dkw})
    CHECK(betting < width(mean::interval(method, Data{values}, unit, Delta{0.05})) / 2);
}

TEST_CASE("sequences work in the data's own units") {
  const std::vector<double> noise = skewed(seed(), 3000, 2, 0x1p-20);
  for_each_sequence([&](const auto& make) {
    const Interval expected = after(make(unit, Delta{1e-6}), noise);
    for (const auto& [centre, half] : {std::pair{1e9, 1.0}, {0.0, 0x1.8p1023}, {0.0, 0x1p-1040}}) {
      std::vector<double> values = noise;
      for (double& value : values) value = centre + (2 * value - 1) * half;
      const Interval found = after(make(Range{centre - half, centre + half}, Delta{1e-6}), values);
      const auto share = [centre = centre, half = half](double x) { return ((x - centre) / half + 1) / 2; };
      for (const double loss : {expected.low.value() - share(found.low.value()),
                                share(found.high.value()) - expected.high.value()}) {
        CAPTURE(centre, half, seed());
        CHECK(-1e-14 <= loss);
        CHECK(loss <= 0x1p-23);
      }
    }
  });
}

TEST_CASE("the rounding mode changes no result") {
  const std::vector<double> values = skewed(seed(), 500);
  const auto in_every_mode = [](const auto& compute) {
    const Interval expected = compute();
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
      std::fesetround(mode);
      const Interval found = compute();
      std::fesetround(FE_TONEAREST);
      CHECK(same(found, expected));
    }
  };
  for_each_sequence([&](const auto& make) {
    in_every_mode([&] { return after(make(Range{-0.1, 1.3}, Delta{1e-6}), values); });
  });
}

TEST_CASE("sequences refuse bad input and go on") {
  for_each_sequence([](const auto& make) {
    CHECK(mentions(refusal([&] { make(Range{2, 2}, Delta{0.05}); }), "low < high"));
    CHECK(mentions(refusal([&] { make(unit, Delta{0}); }), "delta"));
    auto sequence = make(Range{2, 3}, Delta::from_log(-std::numeric_limits<double>::max()));
    CHECK(width(sequence.interval()) == 1);
    sequence.add(2.5);
    CHECK(mentions(refusal([&] { sequence.add(4); }), "data[1] is 4"));
    CHECK(mentions(refusal([&] { sequence.add(std::nan("")); }), "data[1] is nan"));
    CHECK(sequence.count() == 1);
    CHECK(width(sequence.interval()) == 1);
  });
  CHECK(mentions(refusal([] { NormalMixtureSequence(Sigma{-1}, Delta{0.05}, Samples{1}); }), "sigma"));
  CHECK(mentions(refusal([] { NormalMixtureSequence(unit, Delta{0.05}, Samples{0}); }), "tuned_for"));
}

}  // namespace tailbound::testing
