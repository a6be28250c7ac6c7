// Tails and quantiles, against sums of their terms.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>

#include "laws.hpp"
#include "special/stirling.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;
using core::WorkingPrecision;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

Precise counted(std::int64_t count) { return Precise::of_count(count); }

/// P(X >= k) and P(X <= k) from the terms of a law on 0, 1, ..., given w(j+1) / w(j). Those left out are more
/// than `reach` beyond both k and the mode.
std::pair<Precise, Precise> by_summation(std::int64_t k, std::int64_t mode, std::int64_t reach,
                                         std::int64_t most,
                                         const std::function<Precise(std::int64_t)>& ratio) {
  Precise below = 0;
  Precise at = 0;
  Precise above = 0;
  Precise term = 1;
  const std::int64_t last = std::min(most, std::max(k, mode) + reach);
  for (std::int64_t j = std::max<std::int64_t>(0, std::min(k, mode) - reach); j <= last; ++j) {
    Precise& part = j < k ? below : j == k ? at : above;
    part = part + term;
    term = term * ratio(j);
  }
  const Precise all = below + at + above;
  // Far wider than the terms left out, and far narrower than the contract.
  const Precise doubt = hull(1 - Precise::power_of_two(-70), 1 + Precise::power_of_two(-70));
  return {(at + above) / all * doubt, (below + at) / all * doubt};
}

/// A count within 8 standard deviations of the mean, often very near it; the mode; and a reach for the sum.
std::array<std::int64_t, 3> near(double mean, double variance) {
  const double deviation = std::sqrt(variance);
  const double score = *rc::gen::oneOf(uniform(-8, 8), uniform(-0.2, 0.2));
  return {std::max(0LL, std::llround(mean + score * deviation)), std::llround(mean),
          std::llround(12 * deviation + 60)};
}

void check_quantiles(const ExactLaw& law, const Rational& delta, std::int64_t upper, std::int64_t lower) {
  RC_ASSERT(law.at_least(upper + 1) <= delta);
  RC_ASSERT(upper == 0 || law.at_least(upper) > delta);
  RC_ASSERT(law.at_most(lower - 1) <= delta);
  RC_ASSERT(law.at_most(lower) > delta);
}

/// A delta in (0, 1) that is often exactly a tail, or a hair away from one.
Rational delta_for(const ExactLaw& law, std::int64_t most) {
  const std::int64_t k = *integer(0, most);
  const Rational tail = *integer(0, 1) == 0 ? law.at_least(k) : law.at_most(k);
  const Rational nudged = tail * (1 + *integer(-1, 1) * Rational(0x1p-300));
  return *integer(0, 2) > 0 && 0 < nudged && nudged < 1 ? nudged : Rational(*log_uniform(1e-30, 0.999));
}

}  // namespace

TEST_CASE("binomial tails equal exact sums") {
  const WorkingPrecision precision(256, false);
  for_all(
      [] {
        const Samples n{*integer(0, 70)};
        const Probability p{any_probability()};
        const ExactLaw law = ExactLaw::binomial(n.value(), Rational(p.value()));
        for (std::int64_t j = -1; j <= n.value() + 1; ++j) {
          const Successes k{j};
          check_tail(binomial::at_least(k, n, p), binomial::log_at_least(k, n, p), law.at_least(j));
          check_tail(binomial::at_most(k, n, p), binomial::log_at_most(k, n, p), law.at_most(j));
        }
      },
      60);
}

TEST_CASE("hypergeometric tails equal exact sums") {
  const WorkingPrecision precision(256, false);
  for_all(
      [] {
        const Population all{*rc::gen::oneOf(integer(0, 12), integer(0, 300), integer(0, largest))};
        const std::int64_t few = *integer(0, std::min<std::int64_t>(all.value(), 20));
        const PopulationSuccesses good{*rc::gen::element(few, all.value() - few, *integer(0, all.value()))};
        const Draws n{*integer(0, std::min<std::int64_t>(all.value(), 80))};
        const ExactLaw law = ExactLaw::hypergeometric(all.value(), good.value(), n.value());
        for (std::int64_t j = -1; j <= n.value() + 1; ++j) {
          const Successes k{j};
          check_tail(hypergeometric::at_least(k, all, good, n), hypergeometric::log_at_least(k, all, good, n),
                     law.at_least(j));
          check_tail(hypergeometric::at_most(k, all, good, n), hypergeometric::log_at_most(k, all, good, n),
                     law.at_most(j));
        }
      },
      60);
}

TEST_CASE("long laws equal the sums of their terms, also at the mean") {
  const WorkingPrecision precision(128, false);
  SECTION("binomial") {
    for_all(
        [] {
          const double mean = *log_uniform(1, 1e5);
          const Probability p{*log_uniform(1e-13, 0.5)};
          const Samples n{std::llround(mean / p.value())};
          const auto [j, mode, reach] = near(mean, mean);
          const Precise odds = Precise::of_double(p.value()) / (1 - Precise::of_double(p.value()));
          const auto [high, low] = by_summation(j, mode, reach, n.value(), [&](std::int64_t i) {
            return odds * counted(n.value() - i) / counted(i + 1);
          });
          const Successes k{j};
          check_tail(binomial::at_least(k, n, p), binomial::log_at_least(k, n, p), high);
          check_tail(binomial::at_most(k, n, p), binomial::log_at_most(k, n, p), low);
        },
        40);
  }
  SECTION("Poisson") {
    for_all(
        [] {
          const Mean mean{*log_uniform(1e-3, 1e5)};
          const auto [j, mode, reach] = near(mean.value(), mean.value() + 1);
          const auto [high, low] = by_summation(j, mode, reach, largest, [&](std::int64_t i) {
            return Precise::of_double(mean.value()) / counted(i + 1);
          });
          const Successes k{j};
          check_tail(poisson::at_least(k, mean), poisson::log_at_least(k, mean), high);
          check_tail(poisson::at_most(k, mean), poisson::log_at_most(k, mean), low);
        },
        60);
  }
  SECTION("hypergeometric") {
    for_all(
        [] {
          const double share = *log_uniform(1e-6, 0.5);
          const double draws = *log_uniform(1, 3e4) / share;
          const Draws n{std::llround(draws)};
          const Population all{std::llround(draws * *log_uniform(2.5, 1e6))};
          const PopulationSuccesses good{std::llround(static_cast<double>(all.value()) * share)};
          const auto [j, mode, reach] = near(draws * share, draws * share);
          const std::int64_t most = std::min(n.value(), good.value());
          const auto [high, low] = by_summation(j, mode, reach, most, [&](std::int64_t i) {
            return counted(good.value() - i) * counted(n.value() - i) / counted(i + 1) /
                   counted(all.value() - good.value() - n.value() + i + 1);
          });
          const Successes k{j};
          check_tail(hypergeometric::at_least(k, all, good, n), hypergeometric::log_at_least(k, all, good, n),
                     high);
          check_tail(hypergeometric::at_most(k, all, good, n), hypergeometric::log_at_most(k, all, good, n),
                     low);
        },
        40);
  }
}

TEST_CASE("a tail obeys Pascal's rule up to the largest count") {
  const WorkingPrecision precision(256, false);
  for_all([] {
    const std::int64_t n = largest >> *integer(0, 40);
    const double p = *uniform(0.01, 0.99);
    const double mean = static_cast<double>(n) * p;
    const std::int64_t k = std::llround(mean + *uniform(-6, 6) * std::sqrt(mean * (1 - p)));
    const auto tail = [p](std::int64_t hits, std::int64_t trials) {
      const Decimal digits = binomial::at_least(Successes{hits}, Samples{trials}, Probability{p}, Digits{45});
      return Precise::of_number(Number{digits.text()});
    };
    const Precise chance = Precise::of_double(p);
    const Precise exact = tail(k, n);
    const Precise mixed = chance * tail(k - 1, n - 1) + (1 - chance) * tail(k, n - 1);
    RC_ASSERT(certainly(abs(mixed - exact) <= exact * Precise::power_of_two(-140)));
    check_tail(binomial::at_least(Successes{k}, Samples{n}, Probability{p}),
               binomial::log_at_least(Successes{k}, Samples{n}, Probability{p}), exact);
  });
}

TEST_CASE("Stirling's remainders are within their stated error") {
  const WorkingPrecision precision(128, false);
  for (std::int64_t x = 1; x < 1000; ++x) {
    const auto index = static_cast<std::size_t>(x);
    const double ours = index < core::kernel::tabulated_remainders
                            ? core::kernel::stirling_remainders.at(index)
                            : core::kernel::stirling_series(static_cast<double>(x));
    const Precise exact = -core::log_peak_ratio(std::array{x}, {}) - log(2 * Precise::pi() * counted(x)) / 2;
    // The other half is for the roundings of their sum.
    CHECK(certainly(2 * abs(Precise::of_double(ours) - exact) <=
                    Precise::of_double(core::kernel::stirling_error)));
  }
}

TEST_CASE("quantiles meet their definitions, also at exact ties") {
  for_all([] {
    const Samples n{*integer(0, 60)};
    const Rational p(*integer(0, 12), 12);
    const ExactLaw law = ExactLaw::binomial(n.value(), p);
    const Rational delta = delta_for(law, n.value());
    const Exact<Probability> chance{exactly(p)};
    const Exact<Delta> risk{exactly(delta)};
    check_quantiles(law, delta, binomial::upper_quantile(n, chance, risk),
                    binomial::lower_quantile(n, chance, risk));
  });
  for_all([] {
    const Population all{*integer(0, 150)};
    const PopulationSuccesses good{*integer(0, all.value())};
    const Draws n{*integer(0, all.value())};
    const ExactLaw law = ExactLaw::hypergeometric(all.value(), good.value(), n.value());
    const Rational delta = delta_for(law, n.value());
    const Exact<Delta> risk{exactly(delta)};
    check_quantiles(law, delta, hypergeometric::upper_quantile(all, good, n, risk),
                    hypergeometric::lower_quantile(all, good, n, risk));
  });
  for_all([] {
    const Samples n{*integer(0, 60)};
    const Probability p{any_probability()};
    const double delta =
        *rc::gen::oneOf(log_uniform(1e-300, 0.999), uniform(0.01, 0.999), rc::gen::just(0.5));
    check_quantiles(ExactLaw::binomial(n.value(), Rational(p.value())), Rational(delta),
                    binomial::upper_quantile(n, p, Delta{delta}),
                    binomial::lower_quantile(n, p, Delta{delta}));
  });
}

TEST_CASE("Poisson quantiles invert its tails, also below the smallest double") {
  for_all([] {
    const Mean mean{*log_uniform(1e-5, 1e18)};
    const double log_delta = -*log_uniform(1e-3, 1e5);
    const double slack = 2e-11 * std::max(1.0, -log_delta);
    const std::int64_t upper = poisson::upper_quantile(mean, Delta::from_log(log_delta));
    const std::int64_t lower = poisson::lower_quantile(mean, Delta::from_log(log_delta));
    RC_ASSERT(poisson::log_at_least(Successes{upper + 1}, mean).value() <= log_delta + slack);
    RC_ASSERT(poisson::log_at_least(Successes{upper}, mean).value() > log_delta);
    RC_ASSERT(poisson::log_at_most(Successes{lower - 1}, mean).value() <= log_delta + slack);
    RC_ASSERT(poisson::log_at_most(Successes{lower}, mean).value() > log_delta);
  });
}

TEST_CASE("a symmetric law of any size is cut exactly in half") {
  const Samples odd{largest};
  CHECK(binomial::upper_quantile(odd, Probability{0.5}, Delta{0.5}) == largest / 2);
  CHECK(binomial::lower_quantile(odd, Probability{0.5}, Delta{0.5}) == largest / 2 + 1);
  CHECK(hypergeometric::upper_quantile(Population{2'000'000'000'000}, PopulationSuccesses{1'000'000'000'000},
                                       Draws{1'000'001}, Delta{0.5}) == 500'000);
}

TEST_CASE("a rational tail comes out exactly") {
  CHECK(binomial::at_most(Successes{3}, Samples{10}, Exact<Probability>{"0.1"}, Digits{30}).text() ==
        "0.9872048016");
}

TEST_CASE("the ends of the counts and of delta") {
  CHECK(binomial::at_least(Successes{-largest - 1}, Samples{0}, Probability{0.3}).value() == 1);
  CHECK(binomial::upper_quantile(Samples{10}, Probability{1}, Delta{1}) == 0);
  CHECK(binomial::upper_quantile(Samples{largest}, Probability{0.5}, Delta::from_log(-1e300)) == largest);
  CHECK(poisson::at_least(Successes{1}, Mean{0}).value() == 0);
  // Ramanujan: at a whole mean, P(X <= mean) is 1/2 and about two thirds of the middle term.
  const double middle = 1 / std::sqrt(2 * std::numbers::pi * 0x1p63);
  const double half = poisson::at_most(Successes{largest}, Exact<Mean>{"9223372036854775807"}).value();
  CHECK(std::abs(half - (0.5 + middle * 2 / 3)) < 1e-15);
  CHECK(poisson::at_most(Successes{largest}, Mean{5}).value() == 1);
  CHECK(refusal([] { (void)poisson::upper_quantile(Mean{1e19}, Delta{0.1}); }).starts_with("mean is 1e+19"));
  CHECK(refusal([] { (void)poisson::lower_quantile(Mean{1e19}, Delta{0.1}); }).starts_with("mean is 1e+19"));
  CHECK(refusal([] { (void)poisson::lower_quantile(Mean{1}, Delta{1}); }).starts_with("delta is 1"));
  CHECK(refusal([] {
          (void)hypergeometric::at_most(Successes{1}, Population{5}, PopulationSuccesses{6}, Draws{2});
        }).starts_with("population is 5 and successes is 6"));
}

}  // namespace tailbound::testing
