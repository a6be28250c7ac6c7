// A program that makes life hard for the library: linked with -Ofast it flushes subnormals to zero, and it
// changes the rounding mode and traps on exceptions. It compares doubles by their bits, as it cannot trust
// its own arithmetic.
#include <bit>
#include <cfenv>
#include <cstdint>
#include <iostream>
#include <tailbound/rational.hpp>
#include <tailbound/tailbound.hpp>
#include <vector>

namespace {

using namespace tailbound;

struct Case {
  double value;
  Decimal reference;
  Rounding rounding;
};

template <Rounding Direction, class Call>
Case case_of(const Call& call) {
  return {call().value(), call(Digits{40}), Direction};
}

std::vector<Case> cases() {
  constexpr Rounding up = Rounding::up;
  const Inequality loss = hoeffding(Range{0, 1});
  const Inequality rare = bennett(Variance{0.01}, MaxDeviation{1});
  std::vector<Case> found{
      case_of<up>([&](auto... digits) { return markov::tail(Mean{1e-200}, Threshold{1e120}, digits...); }),
      case_of<up>([&](auto... digits) { return markov::tail(Mean{5e-324}, Threshold{1e-320}, digits...); }),
      case_of<up>(
          [&](auto... digits) { return loss.tail(Samples{1450}, Epsilon{0.5}, Side::upper, digits...); }),
      case_of<up>(
          [&](auto... digits) { return loss.radius(Samples{7}, Delta{5e-324}, Side::both, digits...); }),
      case_of<up>([&](auto... digits) {
        return subgaussian(Sigma{1e-310}).radius(Samples{3}, Delta{0.1}, Side::both, digits...);
      }),
      case_of<up>(
          [&](auto... digits) { return rare.radius(Samples{100}, Delta{0.01}, Side::upper, digits...); }),
      case_of<up>([&](auto... digits) { return kl::upper_limit(Mean{0}, Budget{0.2}, digits...); }),
      case_of<Rounding::down>(
          [&](auto... digits) { return kl::lower_limit(Mean{0.1}, Budget{0.2}, digits...); })};

  std::vector<std::int64_t> counts;
  for (std::int64_t n = 1; n < 4000; n += 37) counts.push_back(n);
  std::vector<double> out(counts.size());
  rare.tail(Each<Samples>{counts}, Epsilon{0.1}, Side::upper, out);
  for (std::size_t i = 0; i < out.size(); ++i) {
    found.push_back({out[i], rare.tail(Samples{counts[i]}, Epsilon{0.1}, Side::upper, Digits{40}), up});
  }
  return found;
}

/// On the safe side of a reference that is itself safe, and not far from it.
bool sound_and_tight(const Case& result) {
  const Rational reference = to_rational(result.reference);
  const Rational excess =
      (to_rational(Number::of_double(result.value)) - reference) * (result.rounding == Rounding::up ? 1 : -1);
  return excess >= 0 && excess <= reference / 100'000'000 + to_rational(Number{"2^-1073"});
}

}  // namespace

int main() try {
  const std::vector<Case> first = cases();
  int failures = 0;
  for (const int mode : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    const std::vector<Case> found = cases();
    fedisableexcept(FE_ALL_EXCEPT);
    for (std::size_t i = 0; i < found.size(); ++i) {
      const bool same =
          std::bit_cast<std::uint64_t>(found[i].value) == std::bit_cast<std::uint64_t>(first[i].value);
      if (same && sound_and_tight(found[i]) && std::fegetround() == mode) continue;
      std::cout << "case " << i << " in mode " << mode << ": " << std::hexfloat << found[i].value
                << " against " << found[i].reference << '\n';
      ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 1;
}
