// Lower bounds for linear bandits with unit Gaussian noise, and the divergence that they rest on.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bounds/regret.hpp"
#include "readings/formula.hpp"

namespace tailbound::core {

inline constexpr std::string_view unit_noise = "the noise is standard normal";
constexpr Parameter dimension_count() { return count("dimension").typically(2, 100); }

struct LinearDivergence {
  static constexpr Description description{
      .name = "linear.divergence",
      .page = "linear_minimax",
      .formula = "the sum over the actions of pulls <action, theta - alternative>^2 / 2",
      .guarantee =
          "The divergence of the history under theta from that under the alternative lies in [{low}, {high}]",
      .hypotheses = "the noise is standard normal, and the pulls are those expected under theta"};
  static constexpr std::array parameters{matrix(real("actions")),
                                         list(nonnegative("pulls").typically(10, 1e4)),
                                         list(real("theta"), 1), list(real("alternative"), 1)};
  static constexpr auto outputs = enclosure;
  static constexpr bool is_algorithm = true;

  template <Real R>
  static R value(const Values<R>& actions, const Values<R>& pulls, const Values<R>& theta,
                 const Values<R>& alternative) {
    const auto add = [](const R& a, const R& b) { return a + b; };
    const auto information = [&](std::size_t action) {
      const auto shift = [&](std::size_t i) {
        // The signs are known exactly, and a product of magnitudes costs a quarter of a signed one.
        const R entry = actions[action * theta.size() + i];
        const R size = abs(entry) * abs(theta[i] - alternative[i]);
        const R with_entry = select(entry < 0, -size, size);
        return select(theta[i] < alternative[i], -with_entry, with_entry);
      };
      return pulls[action] * square(fold_range(theta.size(), shift, add));
    };
    return fold_range(pulls.size(), information, add) / 2;
  }
};

struct LinearHypercube {
  static constexpr Description description{
      .name = "linear.hypercube",
      .page = "linear_minimax",
      .formula = "exp(-2) dimension sqrt(horizon) / 8",
      .guarantee =
          "With actions in [-1, 1]^{dimension}, every policy has an expected regret of at least {value} "
          "after "
          "{horizon} rounds for some theta with entries +-1/sqrt({horizon})",
      .hypotheses = unit_noise};
  static constexpr std::array parameters{dimension_count(), horizon_count()};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static R value(const R& d, const R& n) {
    return exp(R(-2)) * d * sqrt(n) / 8;
  }
};

struct LinearUnitBall {
  static constexpr Description description{
      .name = "linear.unit_ball",
      .page = "linear_minimax",
      .formula = "dimension sqrt(horizon) / (16 sqrt(3))",
      .guarantee =
          "With actions in the unit ball, every policy has an expected regret of at least {value} after "
          "{horizon} rounds for some theta with entries +-sqrt({dimension} / (48 * {horizon}))",
      .hypotheses = unit_noise,
      .requirement = "dimension <= 2 horizon"};
  static constexpr std::array parameters{dimension_count(), horizon_count()};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static Condition<R> holds(const R& d, const R& n) {
    return d <= 2 * n;
  }

  template <Real R>
  static R value(const R& d, const R& n) {
    return d * sqrt(n / 3) / 16;
  }
};

struct LinearSparse {
  static constexpr Description description{
      .name = "linear.sparse",
      .page = "linear_minimax",
      .formula = "sqrt(sparsity dimension horizon) / 8",
      .guarantee =
          "With actions that pick one basis vector from each of {sparsity} equal blocks, every policy has an "
          "expected regret of at least {value} after {horizon} rounds for some {sparsity}-sparse theta",
      .hypotheses = unit_noise,
      .requirement = "dimension = sparsity * k for an integer k >= 2, and sparsity * dimension <= horizon"};
  static constexpr std::array parameters{dimension_count(), count("sparsity").typically(1, 4),
                                         horizon_count()};
  static constexpr auto outputs = lower_bound;
  /// For the test of divisibility.
  static constexpr bool is_algorithm = true;

  template <Real R>
  static Condition<R> holds(std::int64_t d, std::int64_t p, std::int64_t n) {
    const bool in_theorem = p > 0 && d % p == 0 && d / p >= 2 && d <= n / p;
    return R(0) < R(in_theorem ? 1 : 0);
  }

  template <Real R>
  static R value(std::int64_t d, std::int64_t p, std::int64_t n) {
    return sqrt(R::of_count(p * d) * R::of_count(n)) / 8;
  }
};

struct LinearMisspecified {
  static constexpr Description description{
      .name = "linear.misspecified",
      .page = "linear_minimax",
      .formula = "horizon (arms - 1) exp(-2) / (8 regret)",
      .guarantee =
          "The policy has an expected regret of at least {value} after {horizon} rounds for some means in "
          "[0, 1]^{arms}",
      .hypotheses =
          "the noise is standard normal, and its regret is at most {regret} on all means (x, 0, ..., 0) with "
          "x "
          "in [0, 1]",
      .requirement = "2 (arms - 1) <= regret <= sqrt(horizon (arms - 1) exp(-2) / 8)"};
  static constexpr std::array parameters{count("arms", 2).typically(2, 10),
                                         count("horizon").typically(1e6, 1e9),
                                         positive("regret").typically(20, 200)};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static Condition<R> holds(const R& k, const R& n, const R& regret) {
    return 2 * positive_part(k - 1) <= regret && regret <= value(k, n, regret);
  }

  template <Real R>
  static R value(const R& k, const R& n, const R& regret) {
    return n * positive_part(k - 1) * exp(R(-2)) / (8 * regret);
  }
};

}  // namespace tailbound::core
