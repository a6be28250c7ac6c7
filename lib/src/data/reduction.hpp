// Reduces data, rescaled to [0, 1], to the few numbers from which a method's limit follows.
#pragma once

#include <cstdint>
#include <tailbound/catalogue.hpp>
#include <tailbound/method.hpp>

#include "number/precise.hpp"

namespace tailbound::core {

/// What a lower limit needs. A method fills in only its own part.
template <class Value>
struct Statistics {
  std::int64_t count;
  Value mean;
  /// The sum of the squared deviations from the mean.
  Value spread;
  /// The sum, rounded down.
  std::int64_t whole_sum;

  /// For dkw: how many of the largest values are dropped whole, and the sum and the largest of the others.
  std::int64_t dropped;
  Value kept_sum;
  Value largest_kept;

  Value betting_limit;
};

template <class Value, class Convert>
auto converted(const Statistics<Value>& s, const Convert& convert) -> Statistics<decltype(convert(s.mean))> {
  return {s.count,   convert(s.mean),     convert(s.spread),       s.whole_sum,
          s.dropped, convert(s.kept_sum), convert(s.largest_kept), convert(s.betting_limit)};
}

template <class Value>
struct Reduction {
  Statistics<Value> data;
  /// Of the values 1 - x, for the upper limit.
  Statistics<Value> mirrored;
};

struct Bracket {
  double lo;
  double hi;
};

/// `risk` is ln(1/delta) for one side. These throw std::domain_error for data that the method cannot take.
Reduction<Bracket> reduce(Method method, Side side, const catalogue::List& data, double low, double high,
                          double risk);
/// The working precision must keep rationals, here and below.
Reduction<Precise> reduce(Method method, Side side, const catalogue::List& data, const Precise& low,
                          const Precise& high, const Precise& risk);
Reduction<Precise> reduce(Method method, std::int64_t count, const Precise& sum, const Precise& squares,
                          const Precise& low, const Precise& high);

/// The risk that betting plays for: rounded up to 24 bits, so that every precision places the same bets.
double betting_risk(double risk);

[[noreturn]] void refuse_delta_for_dkw(const Precise& risk);

}  // namespace tailbound::core
