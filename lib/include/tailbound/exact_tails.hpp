// Exact tails of discrete laws, and their inverses. The Poisson ones are members of `poisson`, in bounds.hpp.
#pragma once

#include <cstdint>
#include <tailbound/bounds.hpp>

namespace tailbound {

using Draws = CountOf<"draws">;
using Fraction = Quantity<"fraction">;
using Population = CountOf<"population">;
/// How many items of a population count as successes.
using PopulationSuccesses = CountOf<"successes">;
/// An expected loss.
using Risk = Quantity<"risk">;
using Sum = Quantity<"sum">;

struct SafeSize {
  /// The least safe size. Some larger ones may be unsafe.
  std::int64_t first;
  /// The least size from which all are safe.
  std::int64_t always;
};

template <>
struct detail::Returns<SafeSize> {
  using Spans = SpanPair<std::int64_t>;
  static SafeSize from(const catalogue::Answer& answer) { return {answer[0].count, answer[1].count}; }
  static SafeSize from(const catalogue::DecimalAnswer& answer) {
    return {std::stoll(answer[0].text()), std::stoll(answer[1].text())};
  }
};

namespace binomial {
template <Name Id>
using Tail = Function<Id, UpperBound, Successes, Samples, Probability>;
template <Name Id>
using Quantile = Function<Id, std::int64_t, Samples, Probability, Delta>;

inline constexpr Tail<"binomial.at_least"> at_least{};
inline constexpr Tail<"binomial.at_most"> at_most{};
inline constexpr Tail<"binomial.log_at_least"> log_at_least{};
inline constexpr Tail<"binomial.log_at_most"> log_at_most{};
inline constexpr Quantile<"binomial.upper_quantile"> upper_quantile{};
inline constexpr Quantile<"binomial.lower_quantile"> lower_quantile{};
inline constexpr Function<"binomial.safe_size", SafeSize, Probability, Fraction, Delta> safe_size{};
}  // namespace binomial

namespace hypergeometric {
template <Name Id>
using Tail = Function<Id, UpperBound, Successes, Population, PopulationSuccesses, Draws>;
template <Name Id>
using Quantile = Function<Id, std::int64_t, Population, PopulationSuccesses, Draws, Delta>;

inline constexpr Tail<"hypergeometric.at_least"> at_least{};
inline constexpr Tail<"hypergeometric.at_most"> at_most{};
inline constexpr Tail<"hypergeometric.log_at_least"> log_at_least{};
inline constexpr Tail<"hypergeometric.log_at_most"> log_at_most{};
inline constexpr Quantile<"hypergeometric.upper_quantile"> upper_quantile{};
inline constexpr Quantile<"hypergeometric.lower_quantile"> lower_quantile{};
}  // namespace hypergeometric

namespace clopper_pearson {
inline constexpr Function<"clopper_pearson.upper_limit", UpperBound, Successes, Samples, Delta> upper_limit{};
inline constexpr Function<"clopper_pearson.lower_limit", LowerBound, Successes, Samples, Delta> lower_limit{};
inline constexpr Function<"clopper_pearson.interval", Interval, Successes, Samples, Delta> interval{};
}  // namespace clopper_pearson

namespace hoeffding_bentkus {
inline constexpr Function<"hoeffding_bentkus.p_value", UpperBound, Sum, Samples, Risk> p_value{};
}  // namespace hoeffding_bentkus

namespace kl {
inline constexpr Function<"kl.poisson_upper_limit", UpperBound, Mean, Budget> poisson_upper_limit{};
inline constexpr Function<"kl.poisson_lower_limit", LowerBound, Mean, Budget> poisson_lower_limit{};
inline constexpr Function<"kl.exponential_upper_limit", UpperBound, Mean, Budget> exponential_upper_limit{};
inline constexpr Function<"kl.exponential_lower_limit", LowerBound, Mean, Budget> exponential_lower_limit{};
}  // namespace kl

}  // namespace tailbound
