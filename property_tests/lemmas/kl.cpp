#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

/// Two laws on the same points, and one event.
struct TwoLaws {
  Value divergence = 0;
  Value first_chance = 0;
  Value second_chance = 0;
};

TwoLaws draw_two_laws() {
  const Law first = *law_within(0, 1);
  std::vector<Law::Atom> reweighted;
  for (const auto& [x, mass] : first.atoms()) reweighted.push_back({x, mass * *log_uniform(0.1, 10)});
  const Law second(reweighted);
  const double start = *uniform(0, 1);
  return {first.expect([&](const Value& x) { return log(first.atoms().at(x) / second.atoms().at(x)); }),
          first.at_least(start), second.at_least(start)};
}

}  // namespace

TEST_CASE("kl: the divergence of two coins is the mean of their log-likelihood ratio", "[law]") {
  for_all([] {
    const double p = *rc::gen::oneOf(any_bias(), rc::gen::element(0.0, 1.0));
    const double q = *any_bias();
    const Law first = Law::coin(p);
    const Value exact =
        first.expect([&](const Value& x) { return log(first.atoms().at(x) / Law::coin(q).atoms().at(x)); });
    const Interval enclosure = kl::bernoulli(Probability{p}, ReferenceProbability{q});
    RC_ASSERT(exact >= enclosure.low && exact <= enclosure.high);
  });
}

TEST_CASE("kl: a limit covers every mean under which the observation is likelier than exp(-n d)", "[law]") {
  for_all([] {
    const double p = *any_bias();
    const Witness fact = draw_witness(coin_law(p));
    if (fact.side == Side::both || fact.probability == 0) return;
    const Budget budget{(-log(fact.probability) / fact.n).up()};
    if (fact.side == Side::upper) {
      RC_ASSERT(Value(p) >= kl::lower_limit(Mean{(Value(p) + fact.epsilon).down()}, budget));
    } else {
      RC_ASSERT(Value(p) <= kl::upper_limit(Mean{(Value(p) - fact.epsilon).up()}, budget));
    }
  });
}

TEST_CASE("kl: each limit misses the mean of any law with probability at most exp(-n d)", "[law]") {
  for_all(
      [] {
        const Law term = *law_within(0, 1);
        const std::int64_t n = *integer(1, 5);
        const double d = *log_uniform(0.01, 3);
        const Law mean = mean_of(term, n);
        const Curve too_low = [&](const Value& x) {
          return term.mean() > kl::upper_limit(Mean{x.up()}, Budget{d}) ? 1 : 0;
        };
        const Curve too_high = [&](const Value& x) {
          return term.mean() < kl::lower_limit(Mean{x.down()}, Budget{d}) ? 1 : 0;
        };
        RC_ASSERT(max(mean.expect(too_low), mean.expect(too_high)) <= exp(-Value(d) * n));
      },
      50);
}

TEST_CASE("kl: Pinsker's inequality bounds how far two laws differ on an event", "[law]") {
  for_all([] {
    const TwoLaws laws = draw_two_laws();
    RC_ASSERT(abs(laws.first_chance - laws.second_chance) <=
              pinsker::total_variation(Divergence{laws.divergence.up()}));
  });
}

TEST_CASE("kl: the Bretagnolle-Huber inequality bounds the two errors of a test from below", "[law]") {
  for_all([] {
    const TwoLaws laws = draw_two_laws();
    const Value errors = 1 - abs(laws.first_chance - laws.second_chance);
    RC_ASSERT(errors >= bretagnolle_huber::error_sum(Divergence{laws.divergence.up()}));
  });
}

}  // namespace tailbound::testing
