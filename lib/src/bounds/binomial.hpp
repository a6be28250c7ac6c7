#pragma once

#include <cstdint>

#include "readings/formula.hpp"
#include "solve/safe_size.hpp"
#include "special/divergence.hpp"
#include "special/exact_tail.hpp"

namespace tailbound::core {

struct BinomialCount {
  static constexpr std::string_view page = "binomial";
  static constexpr std::string_view hypotheses =
      "X counts the successes in {n} independent trials, each with probability {p}";
  static constexpr std::array parameters{count("n", 0), probability("p")};

  template <Real R>
  static BinomialLaw<R> law(std::int64_t n, const R& p) {
    return {n, p};
  }
};

/// The scan takes some hundred tails for each unit of p (1 - fraction) / (fraction - p).
constexpr int max_closeness = 20'000;
/// Beyond this ln(1 / delta), doubles no longer tell the tails of neighbouring sizes apart, and MPFR is
/// slower.
constexpr int far_log_inverse_delta = 10'000;
constexpr int max_far_closeness = 200;
constexpr std::int64_t max_scanned_size = std::int64_t{1} << 62;
[[noreturn]] void refuse_scan(double p, double fraction);

/// Whether P(X >= k) <= delta. Doubles settle nearly all of a scan's comparisons, also for exact inputs.
PreciseCondition binomial_within(std::int64_t k, const BinomialLaw<Precise>& law,
                                 const DeltaAndLog<Precise>& delta);

template <class F>
FastCondition<F> binomial_within(std::int64_t k, const BinomialLaw<Fast<F>>& law,
                                 const DeltaAndLog<Fast<F>>& delta) {
  return at_least(law, k).within(delta.value, delta.log_inverse);
}

struct BinomialSafeSize {
  static constexpr bool is_algorithm = true;
  static constexpr bool takes_delta_and_log = true;
  static constexpr Description description{
      .name = "binomial.safe_size",
      .page = "binomial",
      .formula =
          "the least n with P(X >= ceil(fraction n)) <= delta, and the least from which that always holds",
      .guarantee =
          "With {first} trials, and with any number from {always} on, the share of successes reaches "
          "{fraction} "
          "with probability at most {delta}",
      .hypotheses = "the trials are independent, and each succeeds with probability at most {p}",
      .requirement = "p < fraction"};
  static constexpr std::array parameters{probability("p").typically(0.05, 0.4),
                                         probability("fraction").typically(0.45, 0.9), delta()};
  static constexpr std::array outputs{Output{"first", Rounding::up, Scale::integer, "fraction"},
                                      Output{"always", Rounding::up, Scale::integer, "fraction"}};

  template <Real R>
  static Condition<R> holds(const R& p, const R& fraction, const DeltaAndLog<R>& /*delta*/) {
    return p < fraction;
  }

  template <Real R>
  static std::array<R, 2> value(const R& p, const R& fraction, const DeltaAndLog<R>& delta) {
    if (certainly(p <= 0 || delta.log_inverse <= 0)) return {1, 1};
    const R q = complement(p);
    const R gap = positive_part(fraction - p);
    // From this size on, Chernoff's bound is below delta.
    const R safe = delta.log_inverse / kl_of_gap(gap, p, q);
    const auto no_closer_than = [&](int closeness) { return p * complement(fraction) <= closeness * gap; };
    const Condition<R> in_reach =
        safe <= size_of<R>(max_scanned_size) && no_closer_than(max_closeness) &&
        (delta.log_inverse <= far_log_inverse_delta || no_closer_than(max_far_closeness));
    if (!possibly(in_reach)) refuse_scan(roughly(p), roughly(fraction));
    const double enough = roughly(upper_end(safe)) * (1 + 0x1p-50);
    if (!(enough < 0x1.8p62)) return {R::unknown(), R::unknown()};
    const auto within = [&](std::int64_t k, std::int64_t n) {
      return binomial_within(k, BinomialLaw<R>{n, p, q}, delta);
    };
    const SizeScan scan(fraction, static_cast<std::int64_t>(enough) + 1, within);
    return {scan.first(), scan.always()};
  }
};

}  // namespace tailbound::core
