#include <arb_hypgeom.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>

#include "stress/arb_oracle.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Word;

/// Beyond these Arb is too slow, for a special function and for a sum of terms.
constexpr std::int64_t most_count = 3000;
constexpr std::int64_t most_terms = 1000;
constexpr int regularized = 1;

/// Tails for least < k <= most.
struct Law {
  std::int64_t least;
  std::int64_t most;
  /// P(X >= k), or its complement.
  std::function<Ball(std::int64_t k, bool upward)> inner;

  [[nodiscard]] Ball at_least(std::int64_t k) const { return k <= least ? 1 : k > most ? 0 : inner(k, true); }
  [[nodiscard]] Ball at_most(std::int64_t k) const {
    return k < least ? 0 : k >= most ? 1 : inner(k + 1, false);
  }
};

Law binomial(std::int64_t n, const Ball& p) {
  return {arb_is_one(p) != 0 ? n : 0, arb_is_zero(p) != 0 ? 0 : n, [n, p](std::int64_t k, bool upward) {
            const Ball hits = k;
            const Ball misses = n - k + 1;
            return upward ? Ball::of(arb_hypgeom_beta_lower, hits, misses, p, regularized)
                          : Ball::of(arb_hypgeom_beta_lower, misses, hits, 1 - p, regularized);
          }};
}

/// For k above the mean, where Arb's lower incomplete gamma function may turn to integration and take
/// seconds.
Ball poisson_at_least(std::int64_t k, double mean) {
  const Ball x(mean);
  Ball term = Ball::of(arb_exp, -x) * Ball::of(arb_pow, x, Ball(k)) / Ball::of(arb_gamma, Ball(k + 1));
  Ball sum = 0;
  for (const std::int64_t end = k + 100 + std::llround(20 * std::sqrt(mean)); k < end;) {
    sum = sum + term;
    term = term * x / ++k;
  }
  // The rest is below a geometric series.
  return sum + Ball::of(arb_union, term, term * k / (k - x));
}

Law poisson(double mean) {
  return {0, mean > 0 ? INT64_MAX : 0, [mean](std::int64_t k, bool upward) {
            if (k > 2 * most_count) return Ball();
            const bool above = static_cast<double>(k) > mean;
            const Ball outer = above ? poisson_at_least(k, mean)
                                     : Ball::of(arb_hypgeom_gamma_upper, Ball(k), Ball(mean), regularized);
            return upward == above ? outer : 1 - outer;
          }};
}

std::optional<Law> hypergeometric(std::int64_t population, std::int64_t successes, std::int64_t draws) {
  const std::int64_t failures = population - successes;
  const std::int64_t least = std::max<std::int64_t>(0, draws - failures);
  const std::int64_t most = std::min(draws, successes);
  if (most - least > most_terms) return std::nullopt;
  std::vector<Ball> weights{1};
  for (std::int64_t j = least; j < most; ++j) {
    weights.push_back(weights.back() * (successes - j) * (draws - j) / (j + 1) /
                      (Ball(failures - (draws - j)) + 1));
  }
  return Law{least, most, [least, weights](std::int64_t k, bool upward) {
               const auto split = weights.begin() + (k - least);
               const Ball head = std::accumulate(weights.begin(), split, Ball(0));
               const Ball tail = std::accumulate(split, weights.end(), Ball(0));
               return (upward ? tail : head) / (head + tail);
             }};
}

std::optional<Law> law_of(std::string_view family, const Word* parameters) {
  if (family == "binomial" && parameters[0].count <= most_count)
    return binomial(parameters[0].count, Ball(parameters[1].real));
  if (family == "poisson" && parameters[0].real <= most_count) return poisson(parameters[0].real);
  if (family == "hypergeometric")
    return hypergeometric(parameters[0].count, parameters[1].count, parameters[2].count);
  return std::nullopt;
}

/// From the last three words.
Ball delta_of(const Row& row) {
  const Word* words = &row[row.size() - 3];
  const Ball given(words[0].real);
  return (words[1].count != 0 ? Ball::of(arb_exp, given) : given) / words[2].count;
}

/// The least k >= 0 that meets a condition which holds from some point on, and at `most`.
Ball first_count(std::int64_t most, const std::function<core::PreciseCondition(std::int64_t)>& holds) {
  std::int64_t least = 0;
  while (least < most) {
    // From below, as far out Arb is slow.
    const std::int64_t k = least + std::min(least, (most - least) / 2);
    const core::PreciseCondition met = holds(k);
    if (certainly(met) != possibly(met)) return {};
    certainly(met) ? most = k : least = k + 1;
  }
  return most;
}

Balls clopper_pearson(std::string_view reading, std::int64_t k, std::int64_t n, const Ball& delta) {
  if (n > most_count) return {};
  const Ball share = reading == "interval" ? delta / 2 : delta;
  Balls limits;
  if (reading != "upper_limit") {
    limits.push_back(
        k == 0 ? 0 : verified_root([=](const Ball& p) { return binomial(n, p).at_least(k); }, share, 1));
  }
  if (reading != "lower_limit") {
    limits.push_back(
        k == n ? 1 : verified_root([=](const Ball& p) { return -binomial(n, p).at_most(k); }, -share, 1));
  }
  return limits;
}

}  // namespace

Balls law_on_arb(const catalogue::Entry& entry, const Row& row) {
  const std::string_view name = entry.name;
  const std::string_view family = name.substr(0, name.find('.'));
  const std::string_view reading = name.substr(family.size() + 1);
  if (family == "clopper_pearson") return clopper_pearson(reading, row[0].count, row[1].count, delta_of(row));

  const bool is_quantile = reading.ends_with("_quantile");
  if (!is_quantile && !reading.ends_with("at_least") && !reading.ends_with("at_most")) return {};
  const std::optional<Law> law = law_of(family, &row[is_quantile ? 0 : 1]);
  if (!law) return {};
  if (is_quantile) {
    const Ball delta = delta_of(row);
    return {first_count(law->most, [&](std::int64_t k) {
      return reading == "upper_quantile" ? at_most(law->at_least(k + 1), delta)
                                         : below(delta, law->at_most(k));
    })};
  }
  const Ball tail =
      lesser(reading.ends_with("at_least") ? law->at_least(row[0].count) : law->at_most(row[0].count), 1);
  if (!reading.starts_with("log_")) return {tail};
  return {arb_is_zero(tail) != 0 ? Ball(-HUGE_VAL) : lesser(Ball::of(arb_log, tail), 0)};
}

}  // namespace tailbound::testing
