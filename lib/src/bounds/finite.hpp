#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "number/named_tree.hpp"
#include "readings/formula.hpp"
#include "solve/legendre.hpp"
#include "special/expm1.hpp"

namespace tailbound::core {

/// The centred log-MGF of a finite law, or of its mirror image for the lower side. Values are measured down
/// from the highest one that has weight, so a large common offset costs nothing.
template <Real R, Side Towards>
class FiniteLogMgf {
 public:
  static constexpr bool may_overflow = false;

  FiniteLogMgf(const Values<R>& values, const Values<R>& weights)
      : values_(values),
        weights_(weights),
        highest_(highest(values, weights)),
        total_(sum([](const R& weight) { return weight; }, weights)),
        top_(mean([](const R& depth) { return depth; })) {}

  static R highest(const Values<R>& values, const Values<R>& weights) {
    const R lowest = -largest([](const R& value) { return -oriented(value); }, values);
    return largest(
        [&](const R& value, const R& weight) { return select(0 < weight, oriented(value), lowest); }, values,
        weights);
  }

  /// The largest deviation from the mean.
  [[nodiscard]] const R& top() const { return top_; }
  /// The rate at that deviation: minus the logarithm of its probability.
  [[nodiscard]] R top_rate() const {
    return positive_part(log1p(weight_where([this](const R& x) { return x < highest_; }) /
                               weight_where([this](const R& x) { return highest_ <= x; })));
  }
  [[nodiscard]] R variance() const {
    return mean([this](const R& depth) { return square(top_ - depth); });
  }

  /// The deviations have mean 0, so the linear terms drop out, and what is left does not cancel.
  [[nodiscard]] Tangent<R> near_zero(const R& lambda) const {
    const auto [excess, tilt] = means([&](const R& depth) {
      const R exponent = lambda * (top_ - depth);
      return std::array{exp_excess(exponent), abs(top_ - depth) * abs(expm1(exponent))};
    });
    return {log1p(excess), tilt / (1 + excess)};
  }
  /// With the highest value taken out, nothing overflows.
  [[nodiscard]] Tangent<R> far_out(const R& lambda) const {
    const auto [mass, shortfall] = means([&](const R& depth) {
      const R tilt = exp(-(lambda * depth));
      return std::array{tilt, depth * tilt};
    });
    return {lambda * top_ + log(mass), top_ - shortfall / mass};
  }

  [[nodiscard, gnu::noinline, gnu::flatten]] Tangent<R> at(const R& lambda) const {
    return certainly(lambda * top_ < near_exponent) ? near_zero(lambda) : far_out(lambda);
  }

  [[nodiscard]] R cumulants_limit() const { return near_exponent / top_; }
  template <class F>
  [[nodiscard, gnu::noinline, gnu::flatten]] Cumulants<F> cumulants(F lambda) const {
    // Of exp(lambda y) y^k, less the terms that add up to a constant.
    std::array<F, 5> sums{0.0, 0.0, 0.0, 0.0, 0.0};
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const F y = loosely(top_) - greater_of(loosely(highest_) - loosely(oriented(values_[i])), 0.0);
      const auto [growth, excess] = kernel::exp_remainders(greater_of(lambda * y, -largest_double));
      const F weight = loosely(weights_[i]);
      const F second = fma(weight, growth, weight) * (y * y);
      sums = {fma(weight, excess, sums[0]), fma(weight * y, growth, sums[1]), second + sums[2],
              fma(second, y, sums[3]), fma(second, y * y, sums[4])};
    }
    const F share = 1.0 / (loosely(total_) + sums[0]);
    const F mean = sums[1] * share;
    const F variance = sums[2] * share - mean * mean;
    const F third = sums[3] * share - mean * fma(mean, mean, 3.0 * variance);
    const F fourth = sums[4] * share - 3.0 * (variance * variance) -
                     mean * fma(mean, fma(mean, mean, 6.0 * variance), 4.0 * third);
    const F excess = lesser_of(sums[0] / loosely(total_), greatest_entropy_argument);
    return {kernel::entropy(excess).log1p, mean, variance, third, fourth};
  }

  static R least() {
    if constexpr (std::same_as<R, Precise>) {
      return R::power_of_two(-(1L << 30));
    } else {
      return R::magnitude(smallest_normal);
    }
  }
  static R limit() { return R::infinity(); }

 private:
  static constexpr int near_exponent = 512;

  static R oriented(const R& value) { return Towards == Side::upper ? value : -value; }

  /// The mean of term(depth below the highest value).
  template <class Term>
  [[nodiscard]] R mean(const Term& term) const {
    return sum([&](const R& value,
                   const R& weight) { return weight * term(positive_part(highest_ - oriented(value))); },
               values_, weights_) /
           total_;
  }

  /// The same for two terms that share their work.
  template <class Terms>
  [[nodiscard]] std::array<R, 2> means(const Terms& terms) const {
    const auto [first, second] = two_sums(
        [&](const R& value, const R& weight) {
          const auto both = terms(positive_part(highest_ - oriented(value)));
          return std::array{weight * both[0], weight * both[1]};
        },
        values_, weights_);
    return {first / total_, second / total_};
  }

  template <class Test>
  [[nodiscard]] R weight_where(const Test& test) const {
    return sum([&](const R& value, const R& weight) { return select(test(oriented(value)), weight, 0); },
               values_, weights_);
  }

  Values<R> values_;
  Values<R> weights_;
  R highest_;
  R total_;
  R top_;
};

struct Finite {
  static constexpr Description description{
      .name = "finite",
      .page = "finite",
      .formula =
          "I = the supremum over l >= 0 of l epsilon - ln E exp(l (X - E X)), with -X in place of X below",
      .hypotheses =
          "the terms are independent, and each is one of {values}, with probabilities in proportion to "
          "{weights}",
      .requirement = "weights that are not all 0"};
  static constexpr std::array parameters{list(real("values")), list(nonnegative("weights"))};
  static constexpr bool is_algorithm = true;

  template <Real R>
  static Condition<R> holds(const Values<R>& /*values*/, const Values<R>& weights) {
    return !all([](const R& weight) { return weight <= 0; }, weights);
  }

  template <Real R>
  static Condition<R> constant(const Values<R>& values, const Values<R>& weights) {
    return FiniteLogMgf<R, Side::upper>::highest(values, weights) <=
           -FiniteLogMgf<R, Side::lower>::highest(values, weights);
  }

  /// Each search starts from the lambda that is best for a normal law.
  template <Side Towards>
  struct OneSide {
    template <Real R>
    static Condition<R> impossible(const R& eps, const Values<R>& values, const Values<R>& weights) {
      return FiniteLogMgf<R, Towards>(values, weights).top() < eps;
    }

    template <Real R>
    [[gnu::noinline, gnu::flatten]] static R rate(const R& eps, const Values<R>& values,
                                                  const Values<R>& weights) {
      const FiniteLogMgf<R, Towards> psi(values, weights);
      if (certainly(psi.top() <= eps)) return psi.top_rate();
      if (certainly(eps <= 0)) return 0;
      if (possibly(psi.top() <= eps)) return hull(R(0), psi.top_rate());
      return min(psi.top_rate(), legendre_rate(psi, eps, min(eps / psi.variance(), 4 / psi.top())));
    }

    template <Real R>
    [[gnu::noinline, gnu::flatten]] static R deviation(const R& level, const Values<R>& values,
                                                       const Values<R>& weights) {
      const FiniteLogMgf<R, Towards> psi(values, weights);
      if (certainly(psi.top_rate() <= level)) return psi.top();
      if (possibly(level <= 0 || psi.top() <= 0)) return hull(R(0), psi.top());
      return min(psi.top(),
                 legendre_deviation(psi, level, min(sqrt(2 * level / psi.variance()), 4 / psi.top())));
    }
  };
  using Above = OneSide<Side::upper>;
  using Below = OneSide<Side::lower>;

  /// The parts that the results rest on: all but the search for lambda.
  static std::vector<NamedTree> trees(int variant);
};

}  // namespace tailbound::core
