// Confidence limits, p-values and safe sizes: their definitions, their exact coverage, and their traps.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "laws.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;
using core::WorkingPrecision;

double any_delta() {
  return *rc::gen::oneOf(log_uniform(1e-9, 1), log_uniform(1e-40, 1), uniform(0.3, 1), rc::gen::just(0.5));
}

std::int64_t ceiling(const Rational& x) {
  return static_cast<std::int64_t>((numerator(x) + denominator(x) - 1) / denominator(x));
}

double p_value(double sum, std::int64_t n, double risk) {
  return hoeffding_bentkus::p_value(Sum{sum}, Samples{n}, Risk{risk}).value();
}

/// `limit` is at or beyond the root of a divergence, and no longer so when moved 1e-11 towards the mean.
template <class Divergence>
void check_root(double limit, int direction, double budget, const Divergence& divergence) {
  const Precise u = Precise::of_double(limit);
  RC_ASSERT(certainly(Precise::of_double(budget) <= divergence(u)));
  RC_ASSERT(certainly(divergence(u - direction * u / 100'000 / 1'000'000) <= Precise::of_double(budget)));
}

}  // namespace

TEST_CASE("Clopper-Pearson limits bracket the roots of the exact tails") {
  for_all([] {
    const std::int64_t n = *integer(1, 40);
    const std::int64_t k = *rc::gen::element<std::int64_t>(0, 1, n - 1, n, *integer(0, n), *integer(0, n));
    const double delta = any_delta();
    const Rational level(delta);
    const Rational tolerance(1e-11);
    const Rational high(clopper_pearson::upper_limit(Successes{k}, Samples{n}, Delta{delta}).value());
    const Rational low(clopper_pearson::lower_limit(Successes{k}, Samples{n}, Delta{delta}).value());
    RC_ASSERT((k == n ? high == 1 : high <= 1 && ExactLaw::binomial(n, high).at_most(k) <= level));
    RC_ASSERT(ExactLaw::binomial(n, high * (1 - tolerance)).at_most(k) >= level);
    RC_ASSERT((k == 0 ? low == 0 : low >= 0 && ExactLaw::binomial(n, low).at_least(k) <= level));
    RC_ASSERT(ExactLaw::binomial(n, std::min<Rational>(1, low * (1 + tolerance))).at_least(k) >= level);
  });
}

TEST_CASE("Clopper-Pearson limits invert the tails of long laws") {
  for_all([] {
    const Samples n{std::llround(*log_uniform(1e3, 9e18))};
    const Successes k{std::llround(*log_uniform(200, static_cast<double>(n.value()) / 2))};
    const double log_delta = -*log_uniform(1e-3, 1e4);
    const double slack = 2e-11 * std::max(1.0, -log_delta);
    const double high = clopper_pearson::upper_limit(k, n, Delta::from_log(log_delta)).value();
    const double low = clopper_pearson::lower_limit(k, n, Delta::from_log(log_delta)).value();
    RC_ASSERT(binomial::log_at_most(k, n, Probability{high}).value() <= log_delta + slack);
    RC_ASSERT(binomial::log_at_most(k, n, Probability{high * (1 - 1e-11)}).value() >= log_delta);
    RC_ASSERT(binomial::log_at_least(k, n, Probability{low}).value() <= log_delta + slack);
    RC_ASSERT(binomial::log_at_least(k, n, Probability{low * (1 + 1e-11)}).value() >= log_delta);
  });
}

TEST_CASE("Clopper-Pearson intervals cover, even just outside their ends") {
  for_all(
      [] {
        const std::int64_t n = *integer(1, 30);
        const double delta = *uniform(1e-3, 1);
        std::vector<std::int64_t> ks;
        for (std::int64_t k = 0; k <= n; ++k) ks.push_back(k);
        std::vector<double> lows(ks.size());
        std::vector<double> highs(ks.size());
        clopper_pearson::interval(Each<Successes>{ks}, Samples{n}, Delta{delta}, {lows, highs});
        const auto end = static_cast<std::size_t>(*integer(0, n));
        for (const double p :
             {std::nextafter(lows[end], 0.0), std::nextafter(highs[end], 1.0), any_probability()}) {
          const ExactLaw law = ExactLaw::binomial(n, Rational(p));
          Rational too_high = 0;
          Rational too_low = 0;
          for (std::size_t i = 0; i < ks.size(); ++i) {
            RC_ASSERT(lows[i] <= highs[i]);
            if (p < lows[i]) too_high += law.mass(ks[i]);
            if (highs[i] < p) too_low += law.mass(ks[i]);
          }
          RC_ASSERT(std::max(too_high, too_low) <= Rational(delta) / 2);
        }
      },
      60);
}

TEST_CASE("Clopper-Pearson limits have their closed forms at the ends, to many digits") {
  const WorkingPrecision precision(2048, false);
  const Decimal none = clopper_pearson::upper_limit(Successes{0}, Samples{1'000'000'000'000},
                                                    Exact<Delta>{"1e-400"}, Digits{500});
  const Precise exact = 1 - exp(-400 * log(Precise(10)) / 1'000'000 / 1'000'000);
  const Precise excess = Precise::of_number(Number{none.text()}) / exact - 1;
  CHECK(certainly(0 <= excess && excess <= Precise::power_of_two(-1650)));
  CHECK(clopper_pearson::upper_limit(Successes{3}, Samples{10}, Delta{1}).value() == 0);
  CHECK(clopper_pearson::lower_limit(Successes{3}, Samples{10}, Delta{1}).value() == 1);
  CHECK(clopper_pearson::lower_limit(Successes{3}, Samples{10}, Delta::from_log(-1e300)).value() == 0);
  CHECK(refusal([] {
          (void)clopper_pearson::interval(Successes{11}, Samples{10}, Delta{0.05});
        }).starts_with("k is 11 and n is 10"));
}

TEST_CASE("safe sizes equal those of a search through every size") {
  for_all(
      [] {
        const std::int64_t twelfths = *integer(0, 9);
        const Rational p(twelfths, 12);
        const Rational fraction(*integer(twelfths + 3, 12), 12);
        const auto tail = [&](std::int64_t n) {
          return ExactLaw::binomial(n, p).at_least(ceiling(fraction * n));
        };
        const Rational tie = tail(*integer(1, 8));
        const Rational delta =
            tie > Rational(1, 1000) && *integer(0, 1) == 0 ? tie : Rational(*log_uniform(1e-3, 1));
        // Hoeffding's bound is below 1/1000 from 56 trials on.
        std::int64_t first = 56;
        std::int64_t always = 1;
        for (std::int64_t n = 1; n < 56; ++n) {
          tail(n) <= delta ? first = std::min(first, n) : always = n + 1;
        }
        const SafeSize found = binomial::safe_size(
            Exact<Probability>{exactly(p)}, Exact<Fraction>{exactly(fraction)}, Exact<Delta>{exactly(delta)});
        RC_ASSERT(found.first == first && found.always == always);
      },
      40);
}

TEST_CASE("safe sizes skip no size when p is near the fraction") {
  for_all(
      [] {
        const std::int64_t sixteenths = *integer(1, 15);
        const double fraction = static_cast<double>(sixteenths) / 16;
        const Probability p{fraction - *uniform(0.01, 0.05)};
        const double delta = *log_uniform(1e-4, 0.5);
        const auto [first, always] = binomial::safe_size(p, Fraction{fraction}, Delta{delta});
        for (std::int64_t n = 1; n < 2 * always + 100; ++n) {
          const double tail =
              binomial::at_least(Successes{(sixteenths * n + 15) / 16}, Samples{n}, p).value();
          if (n < first || n == always - 1) RC_ASSERT(tail > delta);
          if (n == first || n >= always) RC_ASSERT(tail <= delta * (1 + 1e-10));
        }
      },
      30);
}

TEST_CASE("trap: safety is not monotone in the size") {
  const Rational delta(0x1p-128);
  const auto [first, always] =
      binomial::safe_size(Exact<Probability>{"1/3"}, Exact<Fraction>{"2/3"}, Exact<Delta>{"2^-128"});
  const auto tail = [](std::int64_t n) {
    return ExactLaw::binomial(n, Rational(1, 3)).at_least(ceiling(Rational(2 * n, 3)));
  };
  CHECK(always == first + 2);
  CHECK(tail(first) <= delta);
  CHECK(tail(first + 1) > delta);
  CHECK(tail(always) <= delta);
}

TEST_CASE("a safe size past the limit on work is refused") {
  const auto message = [](double p, double fraction) {
    return refusal([=] { (void)binomial::safe_size(Probability{p}, Fraction{fraction}, Delta{1e-9}); });
  };
  CHECK(message(0.4999999, 0.5).find("limit on work") != std::string::npos);
  CHECK(message(1e-30, 2e-30).find("limit on work") != std::string::npos);
  CHECK(refusal([] {
          (void)binomial::safe_size(Probability{0.5}, Fraction{0.50001255}, Delta::from_log(-1e7));
        }).find("limit on work") != std::string::npos);
  CHECK(message(0.5, 0.5).starts_with("p is 0.5 and fraction is 0.5, but the formula needs"));
}

TEST_CASE("the Hoeffding-Bentkus p-value is the least of its three terms") {
  for_all([] {
    const std::int64_t n = *integer(1, 80);
    const double risk = *uniform(0.01, 0.99);
    const double sum =
        *rc::gen::oneOf(uniform(0.01, static_cast<double>(n) * risk + 0.01), uniform(0.01, 0.99));
    const double x = std::min(sum / static_cast<double>(n), risk);
    const double divergence = x * std::log(x / risk) + (1 - x) * std::log((1 - x) / (1 - risk));
    const auto tail =
        static_cast<double>(ExactLaw::binomial(n, Rational(risk)).at_most(ceiling(Rational(sum))));
    const double expected =
        std::min({1.0, std::exp(-static_cast<double>(n) * divergence), std::numbers::e * tail});
    RC_ASSERT(std::abs(p_value(sum, n, risk) / expected - 1) < 1e-10);
  });
  CHECK(p_value(9.5, 10, 1) == 0);
  CHECK(p_value(10, 10, 1) == 1);
  CHECK(p_value(0, 10, 0) == 1);
}

TEST_CASE("the Hoeffding-Bentkus p-value is valid for losses with two values") {
  for_all([] {
    const std::int64_t n = *integer(1, 60);
    const double low = static_cast<double>(*integer(0, 7)) / 16;
    const double high = static_cast<double>(*integer(8, 16)) / 16;
    const double p = static_cast<double>(*integer(1, 63)) / 64;
    const ExactLaw law = ExactLaw::binomial(n, Rational(p));
    for (std::int64_t k = 0; k <= n; ++k) {
      const double sum = static_cast<double>(k) * high + static_cast<double>(n - k) * low;
      RC_ASSERT(law.at_most(k) <= Rational(p_value(sum, n, low + p * (high - low))));
    }
  });
}

TEST_CASE("trap: Bentkus's bound needs the ceiling of the sum") {
  // Two losses, each 0.45 with probability 9/11 and else 1, have mean 0.55.
  const Rational truth(81, 121);
  CHECK(ExactLaw::binomial(2, Rational(11, 20)).at_most(0) * Rational(272, 100) < truth);
  CHECK(truth <=
        Rational(hoeffding_bentkus::p_value(Exact<Sum>{"0.9"}, Samples{2}, Exact<Risk>{"0.55"}).value()));
}

TEST_CASE("trap: n (s / n) is not s in doubles") {
  REQUIRE(std::ceil(100 * (7.0 / 100)) == 8);
  const auto tail = static_cast<double>(ExactLaw::binomial(100, Rational(0.2)).at_most(7));
  CHECK(std::abs(p_value(7, 100, 0.2) / (std::numbers::e * tail) - 1) < 1e-10);
  CHECK(p_value(std::nextafter(7.0, 8.0), 100, 0.2) > 1.1 * p_value(7, 100, 0.2));
}

TEST_CASE("the Poisson and exponential limits are the roots of their divergences") {
  const WorkingPrecision precision(256, false);
  for_all([] {
    const Mean mean{*log_uniform(1e-20, 1e20)};
    const double level = *log_uniform(1e-15, 500);
    const Precise x = Precise::of_double(mean.value());
    const auto of_poisson = [&](const Precise& u) { return u - x + x * log(x / u); };
    const auto of_exponential = [&](const Precise& u) { return x / u - 1 - log(x / u); };
    const double scaled = level * mean.value();
    check_root(kl::poisson_upper_limit(mean, Budget{scaled}).value(), 1, scaled, of_poisson);
    check_root(kl::poisson_lower_limit(mean, Budget{scaled}).value(), -1, scaled, of_poisson);
    check_root(kl::exponential_upper_limit(mean, Budget{level}).value(), 1, level, of_exponential);
    check_root(kl::exponential_lower_limit(mean, Budget{level}).value(), -1, level, of_exponential);
  });
  CHECK(kl::poisson_upper_limit(Mean{0}, Budget{3}).value() == 3);
  CHECK(kl::poisson_lower_limit(Mean{0}, Budget{3}).value() == 0);
  CHECK(kl::exponential_upper_limit(Mean{2}, Budget{0}).value() == 2);
}

TEST_CASE("the Poisson and exponential limits cover") {
  for_all([] {
    const std::int64_t k = *integer(1, 5000);
    const Mean count{static_cast<double>(k)};
    const double level = *log_uniform(0.01, 30);
    const double delta = std::exp(-level);
    // A limit fails most often when the true mean is just beyond it.
    RC_ASSERT(
        poisson::at_most(Successes{k}, Mean{kl::poisson_upper_limit(count, Budget{level}).value()}).value() <=
        delta);
    RC_ASSERT(poisson::at_least(Successes{k}, Mean{kl::poisson_lower_limit(count, Budget{level}).value()})
                  .value() <= delta);
    // k exponential terms of mean u add up to k or less just when a Poisson count of mean k / u is k or more.
    const Budget budget{level / count.value()};
    const double high = kl::exponential_upper_limit(Mean{1}, budget).value();
    const double low = kl::exponential_lower_limit(Mean{1}, budget).value();
    RC_ASSERT(poisson::at_least(Successes{k}, Mean{count.value() / high}).value() <= delta);
    RC_ASSERT(poisson::at_most(Successes{k - 1}, Mean{count.value() / low}).value() <= delta);
  });
}

}  // namespace tailbound::testing
