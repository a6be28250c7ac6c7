// Interval operations on doubles enclose what MPFR computes, for operands of every size and sign.
#include <cmath>
#include <limits>

#include "number/precise.hpp"
#include "support/testing.hpp"

#define TAILBOUND_TARGET test
#include "number/centred.hpp"
#include "number/elementary.hpp"
#include "number/scalar.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;
using core::test::Scalar;
using Fast = core::Fast<Scalar>;
using Centred = core::Centred<Scalar>;

double any_double() {
  constexpr double largest = std::numeric_limits<double>::max();
  const double size =
      *rc::gen::oneOf(log_uniform(5e-324, largest), log_uniform(1e-20, 800), uniform(0, 2),
                      rc::gen::map(log_uniform(1e-17, 1), [](double gap) { return 1 - gap; }),
                      rc::gen::element(0.0, 1.0, 5e-324, largest, std::sqrt(2.0), std::sqrt(0.5)));
  return *integer(0, 2) == 2 ? -size : size;
}

/// An interval, narrow or wide, and a point in it.
struct Operand {
  Fast interval;
  Precise point;
};

Operand any_operand() {
  const double x = any_double();
  const double other = *rc::gen::element(x, std::nextafter(x, 0.0), x * (1 - 1e-13), any_double());
  RC_LOG() << std::hexfloat << x << " in an interval to " << other << '\n';
  const Fast interval(std::min(x, other), std::max(x, other), false);
  return {x >= 0 && other >= 0 ? positive_part(interval) : interval, Precise::of_double(x)};
}

Precise exact_end(Scalar end) {
  RC_ASSERT(!std::isnan(end.first()));
  if (std::isinf(end.first())) return end.first() > 0 ? Precise::infinity() : -Precise::infinity();
  return Precise::of_double(end.first());
}

bool encloses(const Fast& interval, const Precise& exact) {
  return possibly(exact_end(interval.lo) <= exact && exact <= exact_end(interval.hi)) &&
         !(interval.nonnegative && (std::signbit(interval.lo.first()) || std::signbit(interval.hi.first())));
}

bool within_half(Scalar computed, const Precise& exact, double error) {
  return certainly(2 * abs(Precise::of_double(computed.first()) - exact) <=
                   abs(exact) * Precise::of_double(error));
}

}  // namespace

TEST_CASE("the kernels stay within half of their padding") {
  namespace kernel = core::kernel;
  const core::WorkingPrecision precision(160, false);
  for_all(
      [] {
        const double x = *rc::gen::oneOf(uniform(-700, 700), uniform(-1, 1));
        const auto [mantissa, exponent] = kernel::exp(Scalar(x));
        RC_ASSERT(within_half(scale(mantissa, exponent), exp(Precise::of_double(x)), kernel::exp_error));
        const double y = *rc::gen::oneOf(log_uniform(1e-307, 1e308), uniform(0.5, 2));
        RC_ASSERT(within_half(kernel::log(Scalar(y)), log(Precise::of_double(y)), kernel::log_error));
        const double above = *rc::gen::oneOf(log_uniform(1e-140, 1e300), uniform(0.3, 2));
        RC_ASSERT(within_half(kernel::entropy(Scalar(above)).h, bennett_h(Precise::of_double(above)),
                              kernel::h_error));
        const double below = *rc::gen::oneOf(log_uniform(1e-140, 0.999), uniform(0.2, 0.999));
        RC_ASSERT(within_half(kernel::entropy(Scalar(-below)).h, bennett_h_below(Precise::of_double(below)),
                              kernel::h_error));
      },
      3000);
}

TEST_CASE("every operation on intervals of doubles encloses its value") {
  const core::WorkingPrecision precision(2400, false);
  for_all(
      [] {
        const Operand first = any_operand();
        const Operand second = any_operand();
        const Fast& a = first.interval;
        const Fast& b = second.interval;
        const Precise& x = first.point;
        const Precise& y = second.point;
        RC_ASSERT(encloses(a + b, x + y));
        RC_ASSERT(encloses(a - b, x - y));
        RC_ASSERT(encloses(a * b, x * y));
        RC_ASSERT(encloses(a / b, x / y));
        RC_ASSERT(encloses(min(a, b), min(x, y)));
        RC_ASSERT(encloses(max(a, b), max(x, y)));
        RC_ASSERT(encloses(square(a), square(x)));
        RC_ASSERT(encloses(sqrt(a), sqrt(x)));
        RC_ASSERT(encloses(select(a < b, a, -b), select(x < y, x, -y)));
        const core::WorkingPrecision lower(160, false);
        RC_ASSERT(encloses(exp(a), exp(x)));
        RC_ASSERT(encloses(log(a), log(x)));
        RC_ASSERT(encloses(log1p(a), log1p(x)));
        RC_ASSERT(encloses(bennett_h(a), bennett_h(x)));
        RC_ASSERT(encloses(bennett_h_below(a), bennett_h_below(x)));
      },
      3000);
}

TEST_CASE("centred chains enclose their value, also where they outgrow their reach") {
  const core::WorkingPrecision precision(256, false);
  const auto chain = [](const auto& x, const auto& y, int length) {
    auto value = abs(x - y) / y;
    value = bennett_h(value) + bennett_h_below(value) * sqrt(abs(log(x)));
    value = twice_less(log1p(value), max(twice(x), y)) + select(x <= y, value, abs(1 - twice(y)));
    for (int i = 0; i < length; ++i) value = value * x / 3 + square(y) * value;
    return value;
  };
  for_all(
      [&] {
        const auto input = rc::gen::oneOf(log_uniform(0x1p-80, 0x1p80), uniform(0.5, 2));
        const double x = *input;
        const double y = *input;
        const auto length = static_cast<int>(*integer(0, 8));
        const auto centred = [](double value) { return Centred::exactly(Fast::magnitude(value), 80); };
        RC_ASSERT(encloses(chain(centred(x), centred(y), length).ends,
                           chain(Precise::of_double(x), Precise::of_double(y), length)));
      },
      1500);
}

TEST_CASE("the test of a range by bits is that by comparisons") {
  for_all(
      [] {
        const double x = *rc::gen::oneOf(rc::gen::exec(any_double),
                                         rc::gen::element(std::nan(""), -std::nan(""), core::infinite));
        const double least = *rc::gen::element(0x1p-80, std::abs(any_double()) / 2 + 5e-324);
        const double most =
            *rc::gen::element(least, 1.7e308, std::isfinite(x) ? std::max(least, x) : least * 2);
        RC_PRE(least <= most);
        RC_ASSERT(between(Scalar(x), least, most).holds == (least <= x && x < most));
      },
      1000);
}

TEST_CASE("a formula can hold neither a floating literal nor an if") {
  STATIC_REQUIRE_FALSE(std::constructible_from<Fast, double>);
  STATIC_REQUIRE_FALSE(std::constructible_from<Centred, double>);
  STATIC_REQUIRE_FALSE(std::constructible_from<Precise, double>);
  STATIC_REQUIRE_FALSE(std::constructible_from<bool, Fast::Condition>);
  STATIC_REQUIRE_FALSE(std::constructible_from<bool, Precise::Condition>);
}

}  // namespace tailbound::testing
