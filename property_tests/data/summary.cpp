// A summary is exact, however the values reach it.
#include <algorithm>
#include <limits>
#include <span>
#include <tailbound/rational.hpp>

#include "engine/registry.hpp"
#include "samples.hpp"

namespace tailbound::testing {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

bool has_totals(const Summary& summary, std::int64_t count, const Rational& sum, const Rational& squares) {
  return summary.count() == count && to_rational(summary.sum()) == sum &&
         to_rational(summary.sum_of_squares()) == squares;
}

}  // namespace

TEST_CASE("the sums are exact for doubles of every size") {
  for_all([] {
    std::vector<double> values{0, -0.0, largest, std::numeric_limits<double>::denorm_min()};
    for (std::int64_t left = *integer(0, 40); left > 0; --left)
      values.push_back(std::ldexp(*uniform(-1, 1), static_cast<int>(*integer(-1080, 1023))));
    Rational sum;
    Rational squares;
    for (const double value : values) {
      sum += Rational(value);
      squares += Rational(value) * Rational(value);
    }
    Summary summary(Range{-largest, largest});
    summary.add(values);
    RC_ASSERT(has_totals(summary, std::ssize(values), sum, squares));
  });
}

TEST_CASE("they are exact on every target for doubles of related sizes") {
  for_all([] {
    // Spans from 53 to 100 bits fall on both sides of what the vector code takes.
    const auto top = static_cast<int>(*integer(-450, 450));
    const auto span = static_cast<int>(*integer(0, 47));
    std::vector<double> values = any_sample(300);
    Rational sum;
    Rational squares;
    for (int i = 0; double& value : values) {
      value = std::ldexp(2 * value - 1 + 0x1p-53, top - i++ % (span + 1));
      sum += Rational(value);
      squares += Rational(value) * Rational(value);
    }
    std::vector<Summary> summaries;
    // The last is the default.
    for (const core::Target target : core::supported_targets()) {
      core::use_target(target);
      summaries.emplace_back(Range{-largest, largest}).add(values);
    }
    for (const Summary& summary : summaries) RC_ASSERT(has_totals(summary, std::ssize(values), sum, squares));
  });
}

TEST_CASE("long runs of the fullest significand do not overflow") {
  for (const double scale : {1.0, -1.414, 0x1p-500, 0x1p-501, 0x1p-502, -0x1p-503}) {
    const Rational value(scale * (1 - 0x1p-53));
    constexpr int count = 200'001;
    Summary summary(Range{-8, 8});
    summary.add(std::vector<double>(count, scale * (1 - 0x1p-53)));
    CHECK(has_totals(summary, count, count * value, count * value * value));
  }
}

TEST_CASE("shards, single values and restored parts give the same summary") {
  for_all(
      [] {
        std::vector<double> values = any_sample(4000);
        for (double& value : values) value += 1e9;
        const Range range{1e9, 1e9 + 1};
        Summary whole(range);
        whole.add(values);

        const auto cut = static_cast<std::size_t>(*integer(0, std::ssize(values)));
        Summary first(range);
        Summary second(range);
        first.add(std::span{values}.first(cut));
        for (const double value : std::span{values}.subspan(cut)) second.add(value);
        Summary merged(range, Samples{first.count()}, first.sum(), first.sum_of_squares());
        merged.merge(second);
        second.merge(first);

        const Interval expected = whole.interval(Method::maurer_pontil, Delta{0.05});
        for (const Summary& other : {merged, second}) {
          RC_ASSERT(has_totals(other, whole.count(), to_rational(whole.sum()),
                               to_rational(whole.sum_of_squares())));
          RC_ASSERT(same(other.interval(Method::maurer_pontil, Delta{0.05}), expected));
        }
      },
      30);
}

TEST_CASE("a summary gives the limits of its values") {
  for (const Method method : all_methods) {
    const std::vector<double> values =
        skewed(seed(), 500, 2, method == Method::clopper_pearson ? 1 : 0x1p-30);
    Summary summary(unit);
    summary.add(values);
    const Delta delta{0.01};
    CAPTURE(method, seed());
    if (!needs_only_moments(method)) {
      CHECK(mentions(refusal([&] { (void)summary.interval(method, delta); }), "method"));
      continue;
    }
    CHECK(std::abs(width(summary.interval(method, delta)) -
                   width(mean::interval(method, Data{values}, unit, delta))) < 2e-11);
    CHECK(std::abs(summary.upper_limit(method, delta).value() -
                   mean::upper_limit(method, Data{values}, unit, delta).value()) < 1e-11);
    CHECK(std::abs(summary.lower_limit(method, delta).value() -
                   mean::lower_limit(method, Data{values}, unit, delta).value()) < 1e-11);
  }
}

TEST_CASE("a summary that refuses is left as it was") {
  Summary summary(Exact<Range>{0, "0.1"});
  CHECK(mentions(refusal([&] { (void)summary.interval(Method::kl, Delta{0.05}); }), "data is empty"));
  summary.add(0.0625);
  // The double 0.1 is above a tenth.
  CHECK(mentions(refusal([&] { summary.add(0.1); }), "data[1] is 0.1"));
  CHECK(mentions(refusal([&] { summary.add(std::vector{0.0, 0.05, std::nan("")}); }), "data[2] is nan"));
  CHECK(mentions(refusal([&] { summary.merge(Summary(Range{0, 0.1})); }), "must be the same"));
  CHECK(mentions(refusal([&] { (void)summary.interval(Method::clopper_pearson, Delta{0.05}); }), "data"));
  CHECK(mentions(refusal([&] { (void)summary.interval(Method::kl, Delta{2}); }), "delta"));
  CHECK(has_totals(summary, 1, Rational(1, 16), Rational(1, 256)));

  for (int doublings = 0; doublings < 62; ++doublings) summary.merge(summary);
  CHECK(mentions(refusal([&] { summary.merge(summary); }), "2^63"));
  CHECK(contains(summary.interval(Method::kl, Delta{0.05}), 0.0625));
}

TEST_CASE("impossible parts are refused") {
  CHECK(mentions(refusal([] { Summary(Range{1, 0}); }), "low < high"));
  CHECK(mentions(refusal([] { Summary(unit, Samples{2}, 1, 2); }), "sum_of_squares"));
  CHECK(mentions(refusal([] { Summary(unit, Samples{2}, 1, "1/4"); }), "sum_of_squares"));
  CHECK(mentions(refusal([] { Summary(unit, Samples{-1}, 0, 0); }), "sum_of_squares"));
}

}  // namespace tailbound::testing
