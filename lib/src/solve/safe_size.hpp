// The sizes n at which P(X >= ceil(f n)) <= delta. See docs/bounds/binomial.md.
//
// The tail is not monotone in n. But with k hits and m = n - k misses allowed, it falls in k and rises in m,
// and both rise with n. One tail therefore bounds a whole block of sizes, from either side.
#pragma once

#include <cstdint>

#include "special/counting.hpp"

namespace tailbound::core {

/// `within(k, n)` tells whether P(X >= k) <= delta for n trials.
template <Real R, class Within>
class SizeScan {
 public:
  /// Every size from `safe` on is known to be safe.
  SizeScan(const R& fraction, std::int64_t safe, const Within& within)
      : fraction_(fraction), safe_(safe), within_(within) {}

  /// The least safe size.
  [[nodiscard]] R first() const { return scan(1, safe_, 1); }
  /// One more than the largest unsafe size.
  [[nodiscard]] R always() const { return scan(safe_ - 1, 0, -1); }

 private:
  /// More sizes than this that are too close to call are a sign of too little precision.
  static constexpr int max_undecided = 4;

  /// Passes over unsafe sizes upwards, or over safe ones downwards, in blocks that grow while they succeed.
  [[nodiscard]] R scan(std::int64_t n, std::int64_t end, int direction) const {
    const bool upward = direction > 0;
    const auto answer = [upward](std::int64_t stop) { return size_of<R>(upward ? stop : stop + 1); };
    std::int64_t first_doubt = end;
    int undecided = 0;
    for (std::int64_t block = 1; n != end;) {
      const std::int64_t left = (end - n) * direction;
      if (block > left) block = left;
      const std::int64_t far = n + (block - 1) * direction;
      const std::int64_t near_hits = ceil_of_multiple(n, fraction_);
      const std::int64_t far_hits = block == 1 ? near_hits : ceil_of_multiple(far, fraction_);
      if (near_hits == undecided_count || far_hits == undecided_count) return R::unknown();
      // Upwards the least tail of the block, and downwards the greatest.
      const Condition<R> safe = within_(far_hits, far_hits + (n - near_hits));
      const Condition<R> passes = upward ? !safe : safe;
      if (!certainly(passes) && block > 1) {
        block /= 2;
        continue;
      }
      if (!possibly(passes)) break;
      if (!certainly(passes)) {
        if (undecided++ == 0) first_doubt = n;
        if (undecided > max_undecided) return R::unknown();
      }
      n = far + direction;
      block += block / 4 + 1;
    }
    return undecided == 0 ? answer(n) : hull(answer(first_doubt), answer(n));
  }

  R fraction_;
  std::int64_t safe_;
  const Within& within_;
};

}  // namespace tailbound::core
