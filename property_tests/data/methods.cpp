// Each method against its textbook formula, and on hard data.
#include <algorithm>
#include <limits>
#include <numeric>

#include "samples.hpp"

namespace tailbound::testing {
namespace {

using Long = long double;

/// The largest u in [least, 1] at which a falling condition holds.
template <class Holds>
Long last_true(Long least, const Holds& holds) {
  Long most = 1;
  for (int step = 0; step < 64; ++step) (holds((least + most) / 2) ? least : most) = (least + most) / 2;
  return least;
}

Long binomial_at_most(Long k, int n, Long p) {
  Long term = std::pow(1 - p, n);
  Long total = 0;
  for (int i = 0; i <= k; ++i) {
    total += term;
    term *= p / (1 - p) * (n - i) / (i + 1);
  }
  return k >= n ? 1 : total;
}

Long textbook_upper_limit(Method method, std::vector<double> values, Long delta) {
  const int n = static_cast<int>(values.size());
  const Long sum = std::accumulate(values.begin(), values.end(), Long{0});
  const Long x = sum / n;
  Long spread = 0;
  for (const double value : values) spread += (value - x) * (value - x);
  const auto chernoff = [&](Long u) {
    return std::exp(
        -n * ((x > 0 ? x * std::log(x / u) : 0) + (x < 1 ? (1 - x) * std::log((1 - x) / (1 - u)) : 0)));
  };
  const Long mass = std::sqrt(-std::log(delta) / (2 * n));
  switch (method) {
    case Method::hoeffding:
      return x + mass;
    case Method::kl:
      return last_true(x, [&](Long u) { return chernoff(u) >= delta; });
    case Method::maurer_pontil:
      return n == 1 ? 1
                    : x + std::sqrt(2 * spread / (n - 1) * std::log(2 / delta) / n) +
                          7 * std::log(2 / delta) / (3 * (n - 1));
    case Method::audibert:
      return x + std::sqrt(2 * spread / n * std::log(3 / delta) / n) + 3 * std::log(3 / delta) / n;
    case Method::hoeffding_bentkus:
      return last_true(x, [&](Long u) {
        return std::min(chernoff(u), std::exp(Long{1}) * binomial_at_most(std::ceil(sum), n, u)) > delta;
      });
    case Method::clopper_pearson:
      return last_true(0, [&](Long u) { return binomial_at_most(sum, n, u) >= delta; });
    default:
      break;
  }
  std::ranges::sort(values);
  Long limit = x;
  for (int i = 0; i < n; ++i) limit += std::clamp(mass - Long(i) / n, Long{0}, Long{1} / n) * (1 - values[i]);
  return limit;
}

std::vector<double> sample_for(Method method, std::int64_t max_size) {
  return any_sample(max_size, method == Method::clopper_pearson ? 1 : 0x1p-20);
}

std::vector<double> shifted(std::vector<double> values, double offset, double factor = 1) {
  for (double& value : values) value = offset + factor * value;
  return values;
}

}  // namespace

TEST_CASE("each limit is its textbook formula, and the lower one its mirror image") {
  for_all(
      [] {
        const Method method = all_methods.at(*integer(0, 6));
        const std::vector<double> values = sample_for(method, 300);
        const double delta = *log_uniform(1e-12, 0.5);
        const Long expected = std::min(Long{1}, textbook_upper_limit(method, values, delta));
        const double upper =
            mean::upper_limit(method, Data{shifted(values, -5, 8)}, Range{-5, 3}, Delta{delta}).value();
        const double lower =
            mean::lower_limit(method, Data{shifted(values, 3, -8)}, Range{-5, 3}, Delta{delta}).value();
        for (const Long share : {(upper + Long{5}) / 8, (Long{3} - lower) / 8}) {
          RC_ASSERT(expected - 1e-15 <= share);
          RC_ASSERT(share <= expected + 1e-11);
        }
      },
      400);
}

TEST_CASE("an interval takes each limit at half of delta, but audibert's at the whole") {
  for_all([] {
    const Method method = all_methods.at(*integer(0, 7));
    const std::vector<double> values = sample_for(method, 200);
    const Delta delta{*log_uniform(1e-9, 1e-4)};
    const Delta each = delta.split(method == Method::audibert ? 1 : 2);
    const Interval interval = mean::interval(method, Data{values}, unit, delta);
    RC_ASSERT(std::abs(interval.low.value() - mean::lower_limit(method, Data{values}, unit, each).value()) <
              1e-11);
    RC_ASSERT(std::abs(interval.high.value() - mean::upper_limit(method, Data{values}, unit, each).value()) <
              1e-11);
  });
}

TEST_CASE("1e9 + noise loses no more than the spacing of doubles") {
  for_all(
      [] {
        const Method method = all_methods.at(*integer(0, 7));
        const std::vector<double> noise = sample_for(method, 5000);
        const Interval small = mean::interval(method, Data{noise}, unit, Delta{1e-4});
        const Interval large =
            mean::interval(method, Data{shifted(noise, 1e9)}, Range{1e9, 1e9 + 1}, Delta{1e-4});
        for (const double loss :
             {small.low.value() - (large.low.value() - 1e9), large.high.value() - 1e9 - small.high.value()}) {
          RC_ASSERT(-1e-11 <= loss);
          RC_ASSERT(loss <= 0x1p-23 + 1e-11);
        }
      },
      40);
}

TEST_CASE("exact data give the limits of the doubles that equal them") {
  for (const Method method : all_methods) {
    const std::vector<double> values = skewed(seed(), 40, 2, method == Method::clopper_pearson ? 1 : 0.125);
    std::vector<Number> thirds;
    for (const double value : values) thirds.emplace_back(std::to_string(std::lround(8 * value)) + "/24");
    const Interval plain = mean::interval(method, Data{values}, unit, Delta{1e-3});
    const Interval exact = mean::interval(method, Data{thirds}, Exact<Range>{0, "1/3"}, Delta{1e-3});
    CAPTURE(method, seed());
    CHECK(std::abs(3 * exact.low.value() - plain.low.value()) < 1e-11);
    CHECK(std::abs(3 * exact.high.value() - plain.high.value()) < 1e-11);
  }
}

TEST_CASE("trap: hoeffding_bentkus rounds the exact sum up") {
  // In doubles 1 + 2^-80 is 1, and ten times the double 0.1 adds up to less than 1 though it is more.
  const auto limit = [](std::vector<double> values) {
    values.resize(2000);
    std::fill_n(values.rbegin(), 200, 1);
    return mean::upper_limit(Method::hoeffding_bentkus, Data{values}, unit, Delta{0.05}).value();
  };
  CHECK(limit({1}) + 1e-4 < limit({1, 1}));
  CHECK(std::abs(limit({1, 0x1p-80}) - limit({1, 1})) < 1e-11);
  CHECK(std::abs(limit(std::vector<double>(10, 0.1)) - limit({1, 1})) < 1e-11);
}

TEST_CASE("bad data are refused by their index") {
  const auto message = [](Method method, const std::vector<double>& values, Range range = unit,
                          double delta = 0.05) {
    return refusal([&] { (void)mean::upper_limit(method, Data{values}, range, Delta{delta}); });
  };
  for (const Method method : all_methods) {
    CHECK(mentions(message(method, {0, 1, 7}), "data[2] is 7"));
    CHECK(mentions(message(method, {0, std::numeric_limits<double>::quiet_NaN()}), "data[1]"));
    CHECK(mentions(message(method, {}), "data is empty"));
    CHECK(mentions(message(method, {1}, Range{1, 1}), "low < high"));
  }
  std::vector<double> long_sample(100'000);
  long_sample[70'000] = -std::numeric_limits<double>::denorm_min();
  CHECK(mentions(message(Method::kl, long_sample), "data[70000]"));
  CHECK(mentions(message(Method::clopper_pearson, {1, 0.5}), "data[1] is 0.5"));
  CHECK(message(Method::dkw, {0, 1}, unit, 0.5).empty());
  CHECK(mentions(message(Method::dkw, {0, 1}, unit, std::nextafter(0.5, 1.0)), "delta"));
}

}  // namespace tailbound::testing
