#include "laws/process.hpp"
#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

/// Each step is centred, never above 1, and drawn anew for each past.
Process draw_martingale() {
  return unfold(*integer(1, 3), [](const Path& /*past*/) { return (*law_within(0, 1)).centred(); });
}

}  // namespace

TEST_CASE("freedman: a martingale seldom reaches epsilon while its variance is within v", "[law]") {
  for_all([] {
    const Process process = draw_martingale();
    // The event is tailored to one of the paths.
    const Path::Totals target = process[*rc::gen::inRange<std::size_t>(0, process.size())].now();
    const double epsilon = abs(target.sum).down();
    const double v = target.variances.up();
    RC_ASSERT(chance_that_ever(process, [&](const Path::Totals& at) {
                return at.sum >= epsilon && at.variances <= v;
              }) <= freedman::tail(Variance{v}, MaxDeviation{1}, Epsilon{epsilon}));
  });
}

TEST_CASE("freedman: a martingale seldom passes the linear radius of its own variance", "[law]") {
  for_all(
      [] {
        const Process process = draw_martingale();
        const Eta eta{*uniform(0.5, 1)};
        const double delta = *uniform(0.3, 1);
        RC_ASSERT(chance_that_ever(process, [&](const Path::Totals& at) {
                    return at.sum > freedman::linear_radius(eta, Variance{at.variances.up()}, Delta{delta});
                  }) <= delta);
      },
      50);
}

TEST_CASE("freedman: both forms hold far into the tail of rare jumps", "[law]") {
  for_all([] {
    const double p = *log_uniform(1e-6, 0.5);
    const auto n = static_cast<std::int64_t>(*log_uniform(1e3, 1e5) / p);
    const Value variance = n * Law::coin(p).variance();
    const double sum = sqrt(variance).up() * *uniform(1, 38);
    const Value probability = coin_law(p).above(n, sum);
    RC_ASSERT(probability <= freedman::tail(Variance{variance.up()}, MaxDeviation{1}, Epsilon{sum}));
    const Eta eta{*log_uniform(0.01, 1)};
    RC_ASSERT(Value(sum) <= freedman::linear_radius(eta, Variance{variance.up()}, just_below(probability)));
  });
}

TEST_CASE("freedman: the bound holds for one step that all but surely rises", "[law]") {
  for_all([] {
    const Law step = draw_lopsided_coin().centred();
    RC_ASSERT(step.at_least(step.high()) <= freedman::tail(Variance{step.variance().up()},
                                                           MaxDeviation{step.high().up()},
                                                           Epsilon{step.high().down()}));
  });
}

TEST_CASE("freedman: the event is joint and not conditional", "[trap]") {
  // A rare jump ends the game. Any other first step is followed by a fair sign.
  const Law first = Law::coin(1.0 / 64).centred();
  const Process process = unfold(2, [&](const Path& past) {
    return past.history.empty() ? first : past.now().sum > 0 ? Law::constant(0) : Law::coin(0.5, -1, 1);
  });
  const auto chance = [&](const Value& epsilon) {
    return law_of(process,
                  [&](const Path& path) {
                    return path.now().variances <= first.variance() && path.now().sum >= epsilon ? 1 : 0;
                  })
        .mean();
  };
  const Value bound =
      freedman::tail(Variance{first.variance().up()}, MaxDeviation{1}, Epsilon{first.high().down()});
  CHECK(chance(first.high()) <= bound);
  CHECK(chance(first.high()) / chance(-2) > bound);
}

TEST_CASE("freedman: the variance cannot be the realised one", "[trap]") {
  // A walk of fair signs, stopped at the first time t at which the bound with v = t falls to delta.
  const double delta = 0.25;
  std::map<int, Value> running{{0, 1}};
  Value stopped = 0;
  for (int t = 1; t <= 200; ++t) {
    std::map<int, Value> next;
    for (const auto& [position, mass] : running) {
      for (const int sum : {position - 1, position + 1}) {
        const UpperBound tail = freedman::tail(Variance(t), MaxDeviation{1}, Epsilon(sum));
        (tail.value() <= delta ? stopped : next.try_emplace(sum, 0).first->second) += mass / 2;
      }
    }
    running = std::move(next);
  }
  CHECK(stopped > delta);
}

}  // namespace tailbound::testing
