// The functions of Precise numbers that do more than call MPFR, against MPFR itself at many more bits.
#include <tailbound/tailbound.hpp>

#include "number/precise_elementary.hpp"
#include "number/text.hpp"
#include "solve/kl_inverse.hpp"
#include "solve/normal_inverse.hpp"
#include "special/expm1.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;
using core::WorkingPrecision;
using Unary = std::function<Precise(const Precise&)>;

/// For a monotone function.
Precise by_mpfr(core::MpfrFunction function, const Precise& x) {
  const auto at = [&](mpfr_srcptr end) {
    return core::make_interval(
        [&](mpfr_ptr lo, mpfr_ptr hi) { core::set_above(hi, lo, function(lo, end, MPFR_RNDD)); });
  };
  return hull(at(x.state().lo), at(x.state().hi));
}

/// On intervals of any width `ours` holds the values at both ends, and at a point it loses few bits.
void check_against(const Unary& ours, const Unary& reference, double at, long bits) {
  const WorkingPrecision precision(bits, false);
  const Precise x = lower_end(Precise::of_double(at) * 6 / 7);
  const Precise interval = hull(x, x * (1 - Precise::power_of_two(-*integer(1, bits))));
  const Precise at_point = ours(x);
  const Precise on_interval = ours(interval);
  const WorkingPrecision finer(2 * bits + 200, false);
  for (const Precise& end : {lower_end(interval), upper_end(interval)}) {
    RC_ASSERT(
        certainly(lower_end(on_interval) <= reference(end) && reference(end) <= upper_end(on_interval)));
  }
  RC_ASSERT(certainly(lower_end(at_point) <= reference(x) && reference(x) <= upper_end(at_point)));
  RC_ASSERT(is_narrow(at_point, bits - 10));
}

long any_bits() { return std::lround(*log_uniform(64, 1500)); }

}  // namespace

TEST_CASE("h, exp and their kin enclose MPFR's values") {
  const auto h = [](const Precise& x) { return (1 + x) * by_mpfr(mpfr_log1p, x) - x; };
  const auto check_unary = [](Precise (*ours)(const Precise&), core::MpfrFunction function, double at) {
    check_against(
        ours, [=](const Precise& x) { return by_mpfr(function, x); }, at, any_bits());
  };
  for_all(
      [&] {
        const double x = *integer(0, 1) == 0 ? *log_uniform(1e-40, 1e3) : *log_uniform(1e-3, 1.1);
        const double signed_x = *integer(0, 1) == 0 ? x : -x;
        check_against([](const Precise& t) { return bennett_h(t); }, h, x, any_bits());
        check_against([](const Precise& t) { return bennett_h_below(-t); }, h, -std::min(x, 1.1), any_bits());
        check_unary(core::exp, mpfr_exp, signed_x);
        check_unary(core::expm1, mpfr_expm1, signed_x);
        check_unary(core::log, mpfr_log, x);
        check_unary(core::log1p, mpfr_log1p, std::max(signed_x, -1.1));
      },
      300);
}

TEST_CASE("both series for the normal tail enclose MPFR's erfc, also where they meet") {
  for_all(
      [] {
        const long bits = std::lround(*log_uniform(64, 700));
        const double meeting = std::sqrt(1.5 * static_cast<double>(bits + 12)) * 7 / 6;
        check_against([](const Precise& u) { return log_normal_tail(u); },
                      [](const Precise& u) { return log(by_mpfr(mpfr_erfc, u / sqrt(Precise(2))) / 2); },
                      *integer(0, 2) == 0 ? meeting * *uniform(0.98, 1.02) : *log_uniform(1e-6, 1e6), bits);
      },
      100);
}

TEST_CASE("a decimal of a narrow interval is that of its safe end, or is refused") {
  for_all(
      [] {
        const WorkingPrecision precision(200, false);
        const auto digits = static_cast<int>(*integer(1, 30));
        // Next to a short decimal, so that runs of 0 and 9 follow, and carries.
        const std::string near = std::to_string(*integer(0, 1) == 0 ? *integer(-999, 999) : 1);
        const Precise centre = Precise::of_number(near + "e" + std::to_string(*integer(-40, 40)));
        const Precise x =
            centre * (1 + Precise::of_count(*integer(-9, 9)) * Precise::power_of_two(-*integer(5, 130)));
        const Precise interval = hull(x, x * (1 + Precise::power_of_two(-*integer(5, 150))));
        for (const Rounding rounding : {Rounding::up, Rounding::down}) {
          const std::string low = decimal(lower_end(interval), rounding, digits);
          const std::string high = decimal(upper_end(interval), rounding, digits);
          RC_ASSERT(best_decimal(interval, rounding, digits).value_or("") == (low == high ? low : ""));
        }
      },
      3000);
}

TEST_CASE("a root takes few evaluations, and few of them at a high precision") {
  const auto count = [](long bits, long from_bits, const Unary& curve, const char* level, const char* limit) {
    const WorkingPrecision precision(bits, false);
    int evaluations = 0;
    const auto counting = [&](const Precise& x) {
      evaluations += WorkingPrecision::bits() >= from_bits ? 1 : 0;
      return curve(x);
    };
    const Precise end = limit != nullptr ? Precise::of_number(limit) : Precise::infinity();
    CHECK(is_narrow(core::find_root(counting, Precise::of_number(level), end), bits - 24));
    return evaluations;
  };
  const Unary normal = core::NormalCurve::value<Precise>;
  const Unary lower = [](const Precise& u) { return core::KlLowerCurve::value(u, Precise(1) / 4); };
  for (const auto& [curve, level, limit] : {std::tuple<Unary, const char*, const char*>{normal, "3", nullptr},
                                            {normal, "1e30", nullptr},
                                            {lower, "-1e-9", "1/4"},
                                            {lower, "-0.1", "1/4"},
                                            {lower, "-1000", "1/4"}}) {
    INFO(level);
    CHECK(count(100, 0, curve, level, limit) <= 20);
    CHECK(count(4000, 4000, curve, level, limit) <= 5);
  }
}

TEST_CASE("an exact tail of a long law refuses too many digits, which an integer result does not need") {
  const auto tail = [](int n, int digits) {
    return refusal(
        [=] { (void)binomial::at_least(Successes{n - 2}, Samples{n}, Probability{0.3}, Digits{digits}); });
  };
  CHECK(tail(5001, 3000).empty());
  CHECK(tail(5000, 3001).empty());
  CHECK(tail(5001, 3001).starts_with("digits is above 3000"));
  CHECK(binomial::upper_quantile(Samples{1'000'000}, Probability{0.3}, Delta{0.05}, Digits{Digits::max}) ==
        binomial::upper_quantile(Samples{1'000'000}, Probability{0.3}, Delta{0.05}));
}

}  // namespace tailbound::testing
