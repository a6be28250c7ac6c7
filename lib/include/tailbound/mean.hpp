// Confidence limits for a mean, from data in a known range. See docs/bounds/mean.md.
#pragma once

#include <cstdint>
#include <span>
#include <tailbound/detail/call.hpp>
#include <tailbound/method.hpp>
#include <tailbound/quantities.hpp>
#include <vector>

namespace tailbound {

using Data = ListOf<"data">;

namespace mean {
inline constexpr Function<"mean.upper_limit", UpperBound, Method, Data, Range, Delta> upper_limit{};
inline constexpr Function<"mean.lower_limit", LowerBound, Method, Data, Range, Delta> lower_limit{};
inline constexpr Function<"mean.interval", Interval, Method, Data, Range, Delta> interval{};
}  // namespace mean

/// The count, sum and sum of squares of values in a range, in bounded memory. They are exact, so no result
/// depends on the order of the values or on how they were shared out. A call that throws changes nothing.
class Summary {
 public:
  using AnyRange = detail::Given<Range, Exact>;
  using AnyDelta = detail::Given<Delta, Exact>;

  explicit Summary(const AnyRange& range);
  /// Restores a summary from its parts, such as those that another process sent.
  Summary(const AnyRange& range, Samples count, const Number& sum, const Number& sum_of_squares);

  void add(double value);
  void add(std::span<const double> values);
  /// The two ranges must be the same.
  void merge(const Summary& other);

  [[nodiscard]] const Number& low() const { return low_; }
  [[nodiscard]] const Number& high() const { return high_; }
  [[nodiscard]] std::int64_t count() const { return count_ + static_cast<std::int64_t>(pending_.size()); }
  [[nodiscard]] Number sum() const;
  [[nodiscard]] Number sum_of_squares() const;

  /// For the methods of which needs_only_moments holds.
  [[nodiscard]] UpperBound upper_limit(Method method, const AnyDelta& delta) const;
  [[nodiscard]] LowerBound lower_limit(Method method, const AnyDelta& delta) const;
  [[nodiscard]] Interval interval(Method method, const AnyDelta& delta) const;

 private:
  [[nodiscard]] Summary settled() const;
  void absorb(std::int64_t count, const Number& sum, const Number& sum_of_squares);
  void check_room(std::int64_t more) const;
  [[nodiscard]] catalogue::Answer limits(Side side, Method method, const AnyDelta& delta) const;

  Number low_;
  Number high_;
  /// The least and greatest doubles in the range.
  double least_ = 0;
  double most_ = 0;
  std::int64_t count_ = 0;
  Number sum_ = 0;
  Number squares_ = 0;
  /// Single values wait here, as they are summed faster together.
  std::vector<double> pending_;
};

}  // namespace tailbound
