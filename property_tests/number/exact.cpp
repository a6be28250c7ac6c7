// Reading exact numbers, computing with them, and printing to the safe side.
#include <iomanip>
#include <sstream>
#include <tailbound/rational.hpp>
#include <tailbound/results.hpp>

#include "number/precise.hpp"
#include "solve/root.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;

Rational any_rational() { return Rational(*integer(-1'000'000, 1'000'000)) / *integer(1, 1'000'000); }

template <class Printable>
std::string printed(Printable value, int digits, std::ios::fmtflags notation = {}) {
  std::ostringstream text;
  text.setf(notation, std::ios::floatfield);
  text << std::setprecision(digits) << value;
  return text.str();
}

}  // namespace

TEST_CASE("text is read exactly") {
  CHECK(to_rational(Number{"0.05"}) == Rational(1, 20));
  CHECK(to_rational(Number{"-1/3"}) == Rational(-1, 3));
  CHECK(to_rational(Number{"+012.50E-1"}) == Rational(5, 4));
  CHECK(to_rational(Number{".5"}) == Rational(1, 2));
  CHECK(to_rational(Number{"2^-10"}) == Rational(1, 1024));
  CHECK(to_rational(Number{"-2^2"}) == -4);
  CHECK(to_rational(Number{"3/2^3"}) == Rational(3, 8));
  CHECK(to_rational(Number{"1e-400"}) == to_rational(Number{"10^-400"}));
  CHECK(to_rational(Number::of_double(0.1)) != Rational(1, 10));
}

TEST_CASE("text that is no number, or too large a one, is refused") {
  const auto reason = [](const std::string& text) { return refusal([&] { to_rational(Number{text}); }); };
  for (const char* text :
       {"", "-", ".", "nan", "inf", "1e", "1/", "1/0", "0^-1", "1,5", " 1", "0x10", "1.5^2", "--1"}) {
    INFO(text);
    CHECK_FALSE(reason(text).empty());
  }
  for (const char* text : {"2^99999999999", "1e1000001", "1e-2000000000", "99999999^999999"}) {
    CHECK(reason(text).find("limits") != std::string::npos);
  }
  CHECK(reason(std::string(Number::max_characters + 1, '7')).find("longer") != std::string::npos);
}

TEST_CASE("intervals enclose the rational result") {
  for_all(
      [] {
        const Rational a = any_rational();
        const Rational b = any_rational();
        RC_PRE(bool(b != 0));
        const Number expected = exactly((a - b) * a / b);
        const auto formula = [&] {
          const Precise x = Precise::of_number(exactly(a));
          const Precise y = Precise::of_number(exactly(b));
          return (x - y) * x / y + abs(x * y - 1) * (x - Precise::of_number(exactly(a)));
        };
        const Precise coarse = [&] {
          const core::WorkingPrecision precision(64, false);
          return formula();
        }();
        const core::WorkingPrecision precision(200, true);
        RC_ASSERT(possibly(core::equal(coarse, Precise::of_number(expected))));
        RC_ASSERT(certainly(core::equal(formula(), Precise::of_number(expected))));
      },
      500);
}

TEST_CASE("roots are found to nearly the working precision, at any size and near the limit") {
  for_all(
      [] {
        const core::WorkingPrecision precision(*integer(120, 1500), false);
        const Precise x =
            Precise::power_of_two(*integer(-3000, 3000)) * static_cast<int>(*integer(1, 999)) / 7;
        const Precise near = 1 - Precise::power_of_two(-*integer(1, 90)) / 3;
        const auto finds = [](const auto& curve, const Precise& root, const Precise& limit) {
          const Precise found = core::find_root(curve, curve(root), limit);
          return possibly(core::equal(found, root)) &&
                 certainly(upper_end(found) - lower_end(found) <
                           root * Precise::power_of_two(40 - core::WorkingPrecision::bits()));
        };
        RC_ASSERT(finds([](const Precise& t) { return bennett_h(t); }, x, Precise::infinity()));
        RC_ASSERT(finds([](const Precise& t) { return -log1p(-t); }, near, 1));
      },
      60);
}

TEST_CASE("printed digits are on the safe side, and within a unit of the last one") {
  for_all(
      [] {
        const double x = *log_uniform(1e-320, 1e308) * (*integer(0, 1) == 0 ? 1 : -1);
        const auto digits = static_cast<int>(*integer(1, 25));
        const Rational exact = to_rational(Number::of_double(x));
        const Rational up = to_rational(Number{printed(UpperBound{x}, digits)});
        const Rational down = to_rational(Number{printed(LowerBound{x}, digits)});
        RC_ASSERT(bool(down <= exact && exact <= up));
        RC_ASSERT(bool(up - down <= abs(exact) * to_rational(Number{"1e" + std::to_string(1 - digits)})));
      },
      500);
  CHECK(printed(UpperBound{0.1}, 6) == "0.100001");
  CHECK(printed(LowerBound{0.1}, 6) == "0.1");
  CHECK(printed(UpperBound{1e-9}, 3, std::ios::fixed) == "0.001");
  CHECK(printed(Interval{LowerBound{1.0 / 3}, UpperBound{1.0 / 3}}, 2) == "[0.33, 0.34]");
}

}  // namespace tailbound::testing
