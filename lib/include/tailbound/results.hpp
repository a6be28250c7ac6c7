// What certified functions return.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <stdexcept>
#include <string>

namespace tailbound {

enum class Rounding { up, down };

/// A double that is known to lie on one side of an exact value.
template <Rounding Direction>
class Bound {
 public:
  explicit constexpr Bound(double value) : value_(value) {}
  [[nodiscard]] constexpr double value() const { return value_; }

 private:
  double value_;
};

using UpperBound = Bound<Rounding::up>;
using LowerBound = Bound<Rounding::down>;

/// Both ends are rounded outward.
struct Interval {
  LowerBound low;
  UpperBound high;
};

/// These follow the stream's precision and notation, and round the last digit to the safe side.
std::ostream& operator<<(std::ostream& stream, UpperBound bound);
std::ostream& operator<<(std::ostream& stream, LowerBound bound);
std::ostream& operator<<(std::ostream& stream, Interval interval);

/// A bad element of a batch. The results before it have been written, and no others.
class BatchError : public std::domain_error {
 public:
  BatchError(std::size_t index, const std::string& cause)
      : std::domain_error("element " + std::to_string(index) + ": " + cause), index_(index) {}
  [[nodiscard]] std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

}  // namespace tailbound
