// The typed interface: what compiles, what is refused, exact arguments and batches.
#include <limits>
#include <tailbound/bounds.hpp>
#include <tailbound/rational.hpp>
#include <vector>

#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

template <class... Args>
concept HasTail = requires(Inequality bound, Args... args) {
  bound.tail(args...);
};

const Range unit{0, 1};

}  // namespace

TEST_CASE("mistakes of type do not compile") {
  STATIC_REQUIRE(HasTail<Samples, Epsilon, Side>);
  STATIC_REQUIRE(HasTail<Samples, Epsilon, Side, Events>);
  STATIC_REQUIRE_FALSE(HasTail<Epsilon, Samples, Side>);
  STATIC_REQUIRE_FALSE(HasTail<Samples, Epsilon>);
  STATIC_REQUIRE_FALSE(HasTail<int, double, Side>);
  STATIC_REQUIRE_FALSE(HasTail<Each<Samples>, Epsilon, Side>);
  STATIC_REQUIRE_FALSE(std::constructible_from<subgaussian, Variance>);
  STATIC_REQUIRE_FALSE(std::constructible_from<Samples, double>);
  STATIC_REQUIRE_FALSE(std::convertible_to<UpperBound, double>);
}

TEST_CASE("a refusal names the parameter, its value and what is allowed") {
  const Inequality loss = hoeffding(unit);
  CHECK(refusal([&] { loss.radius(Samples{10}, Delta{95}, Side::both); }) ==
        "delta is 95, but must be a number in (0, 1]");
  CHECK(refusal([&] { loss.radius(Samples{0}, Delta{0.1}, Side::both); }) ==
        "n is 0, but must be an integer >= 1");
  CHECK(refusal([&] {
          loss.radius(Samples{9}, Delta{0.1}.split(-2).split(-3), Side::both);
        }).starts_with("events is -2"));
  CHECK(refusal([&] {
          loss.radius(Samples{9}, Delta::from_log(1), Side::both);
        }).starts_with("log_delta is 1"));
  CHECK(refusal([&] { loss.rate(Epsilon{0.1}, Side::both); }) == "side is both, but must be upper or lower");
  CHECK(refusal([&] {
          loss.sample_size(Epsilon{1e-30}, Delta{0.1}, Side::both);
        }).starts_with("epsilon is 1e-30"));
  CHECK(refusal([] {
          hoeffding(Range{1, 0});
        }) == "low is 1 and high is 0, but the formula needs low <= high");
  CHECK(refusal([] {
          subgaussian(Sigma{std::numeric_limits<double>::quiet_NaN()});
        }).starts_with("sigma is nan"));
  CHECK(refusal([] {
          chebyshev(Variance{1}).rate(Epsilon{1}, Side::upper);
        }).starts_with("chebyshev has no rate"));
}

TEST_CASE("exact arguments decide ties") {
  const Inequality spread = chebyshev(Variance{1});
  CHECK(spread.sample_size(Exact<Epsilon>{"0.1"}, Exact<Delta>{"0.05"}, Side::both) == 2000);
  CHECK(spread.sample_size(Exact<Epsilon>{"0.1"}, Exact<Delta>{"0.04999999999999999999999999999999999999999"},
                           Side::both) == 2001);
  CHECK(spread.tail(Samples{1000}, Exact<Epsilon>{"0.1"}, Side::both, Digits{40}).text() == "0.1");
  CHECK(markov::tail(Exact<Mean>{1}, Threshold{3}, Digits{5}).text() == "0.33334");
  const Inequality coin = bernoulli(Exact<Probability>{"0.1"});
  CHECK(coin.tail(Samples{3}, Exact<Epsilon>{"0.9"}, Side::upper).value() >= 0.001);
  CHECK(coin.tail(Samples{3}, Exact<Epsilon>{"0.900000000000000000000000000001"}, Side::upper).value() == 0);
}

TEST_CASE("a tie with zero ends on the safe side, with digits too") {
  const Decimal radius = gaussian(Sigma{1}).radius(Samples{1}, Delta{0.5}, Side::upper, Digits{5});
  CHECK(rademacher().log_tail(Samples{3}, Epsilon{1}, Side::upper, Events{8}, Digits{5}).text() == "0");
  CHECK(markov::tail(Mean{0}, Threshold{1}).value() == 0);
  CHECK(to_rational(radius) >= 0);
  CHECK(to_rational(radius) < to_rational(Number{"1e-1000"}));
}

TEST_CASE("a split delta is a union bound") {
  const Inequality loss = hoeffding(unit);
  const auto radius = [&](auto delta) {
    return loss.radius(Samples{1000}, delta, Side::both, Digits{30}).text();
  };
  CHECK(radius(Exact<Delta>{"0.05"}.split(4).split(5)) == radius(Exact<Delta>{"1/400"}));
  CHECK(loss.tail(Samples{1000}, Epsilon{0.25}, Side::upper, Events{2}, Digits{30}).text() ==
        loss.tail(Samples{1000}, Epsilon{0.25}, Side::both, Digits{30}).text());
}

TEST_CASE("a batch of any length equals single calls, and may work in place") {
  const std::vector<std::int64_t> counts(100, 1000);
  for (std::size_t size = 0; size <= counts.size(); ++size) {
    std::vector<double> values(size + 1, -1);
    for (std::size_t i = 0; i < size; ++i) values[i] = 0.001 * static_cast<double>(i + 1);
    const std::vector<double> epsilons = values;
    const std::span<double> out = std::span{values}.first(size);
    const Inequality loss = hoeffding(unit);
    loss.tail(Each<Samples>{std::span{counts}.first(size)}, Each<Epsilon>{out}, Side::both, out);
    REQUIRE(values.back() == -1);
    for (std::size_t i = 0; i < size; ++i)
      REQUIRE(out[i] == loss.tail(Samples{1000}, Epsilon{epsilons[i]}, Side::both).value());
  }
}

TEST_CASE("a bad element is reported with its index") {
  for (const std::size_t bad : {0, 15, 16, 40, 44}) {
    std::vector<double> means(45, 0.5);
    std::vector<double> out(means.size(), -1);
    means[bad] = 1.5;
    try {
      kl::upper_limit(Each<Mean>{means}, Budget{0.1}, out);
      FAIL("no error");
    } catch (const BatchError& error) {
      CHECK(error.index() == bad);
      CHECK(error.what() ==
            "element " + std::to_string(bad) + ": mean is 1.5, but must be a number in [0, 1]");
    }
    for (std::size_t i = 0; i < out.size(); ++i) REQUIRE((out[i] > 0) == (i < bad));
  }
}

TEST_CASE("the parameters of a family, and the events, can be columns") {
  const std::vector<double> sigmas{1, 2, 0, 1e200};
  const std::vector<std::int64_t> events{1, 2, 3, 4};
  std::vector<double> out(sigmas.size());
  const Inequality noises = subgaussian(Each<Sigma>{sigmas});
  noises.tail(Samples{9}, Epsilon{1}, Side::upper, Each<Events>{events}, out);
  for (std::size_t i = 0; i < out.size(); ++i) {
    CHECK(out[i] ==
          subgaussian(Sigma{sigmas[i]}).tail(Samples{9}, Epsilon{1}, Side::upper, Events{events[i]}).value());
  }
  CHECK(refusal([&] {
          noises.tail(Samples{9}, Epsilon{1}, Side::upper);
        }).starts_with("sigma is a batch of 4"));
  out.pop_back();
  CHECK(refusal([&] { noises.tail(Samples{9}, Epsilon{1}, Side::upper, out); }).ends_with("which holds 3"));
}

}  // namespace tailbound::testing
