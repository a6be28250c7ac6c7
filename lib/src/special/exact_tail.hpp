// Either tail of a discrete law, at any k: as a probability, as its logarithm, or compared with a risk.
//
//   at_most(BinomialLaw<R>{n, p}, k).probability()
#pragma once

#include <cstdint>

#include "special/discrete_laws.hpp"
#include "special/rational_tail.hpp"

namespace tailbound::core {

template <class Law>
class ExactTail {
  using R = typename Law::Number;

 public:
  /// P(X >= k) if `upward`, and else P(X <= k).
  ExactTail(const Law& law, std::int64_t k, bool upward) : law_(law), k_(k), upward_(upward) {}

  [[nodiscard]] R probability() const {
    if (is_sure()) return 1;
    if (is_impossible()) return 0;
    if constexpr (may_be_rational) {
      if (const auto exact = rational()) return *exact;
    }
    const auto [small, is_complement] = outer_side();
    const R value = small.value();
    return min(is_complement ? complement(value) : value, 1);
  }

  [[nodiscard]] R logarithm() const {
    if (is_sure()) return 0;
    if (is_impossible()) return -R::infinity();
    const auto [small, is_complement] = outer_side();
    return min(is_complement ? log1p(-small.value()) : small.logarithm(), 0);
  }

  /// The logarithm of 1 minus a tail that is neither sure nor impossible.
  [[nodiscard]] R logarithm_of_rest() const {
    const auto [small, is_complement] = outer_side();
    return min(is_complement ? small.logarithm() : log1p(-small.value()), 0);
  }

  /// Whether the tail is at most delta.
  [[nodiscard]] Condition<R> within(const R& delta, const R& log_inverse_delta) const {
    const Condition<R> by_logarithms = logarithm() <= -log_inverse_delta;
    if constexpr (may_be_rational) {
      if (possibly(by_logarithms) && !certainly(by_logarithms) && !is_sure() && !is_impossible()) {
        if (const auto exact = rational()) return *exact <= delta;
      }
    }
    return by_logarithms;
  }

 private:
  static constexpr bool may_be_rational = requires(Law law) { rational_at_least(law, 0); };

  /// The tail that leads away from the mean, and whether the one asked for is the rest.
  struct OuterSide {
    Damped<R> small;
    bool is_complement;
  };

  [[nodiscard]] bool is_sure() const {
    return upward_ ? k_ <= law_.least() : k_ >= law_.most() && !law_.endless();
  }
  [[nodiscard]] bool is_impossible() const { return upward_ ? k_ > law_.most() : k_ < law_.least(); }

  [[nodiscard]] R gap(std::int64_t k, bool upward) const {
    const R excess = law_.excess(k);
    return upward ? excess : -excess;
  }

  [[nodiscard]] OuterSide outer_side() const {
    const R own_gap = gap(k_, upward_);
    if (certainly(0 <= own_gap)) return {law_.outward(k_, upward_, own_gap).whole(), false};
    // No count lies past the largest, so the rest is then the tail from k without its first term.
    const bool at_end = !upward_ && k_ == largest_count;
    const std::int64_t next = at_end ? k_ : upward_ ? k_ - 1 : k_ + 1;
    const R other_gap = gap(next, !upward_);
    if (!certainly(0 <= other_gap)) return {{hull(R(0), R(1)), 0}, false};
    OutwardTail<R> rest = law_.outward(next, !upward_, other_gap);
    if (at_end) rest.ratio = positive_part(rest.ratio - 1);
    return {rest.whole(), true};
  }

  [[nodiscard]] auto rational() const {
    auto exact = rational_at_least(law_, upward_ ? k_ : k_ + 1);
    if (exact && !upward_) exact = 1 - *exact;
    return exact;
  }

  Law law_;
  std::int64_t k_;
  bool upward_;
};

template <class Law>
ExactTail<Law> at_least(const Law& law, std::int64_t k) {
  return {law, k, true};
}

template <class Law>
ExactTail<Law> at_most(const Law& law, std::int64_t k) {
  return {law, k, false};
}

}  // namespace tailbound::core
