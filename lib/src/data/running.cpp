#include "data/running.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "number/kernels.hpp"
#include "number/x87_flags.hpp"

namespace tailbound {

detail::Scaled core::scaled(double x, std::int64_t exponent) {
  int shift = 0;
  const double mantissa = std::frexp(x, &shift);
  return {exponent + shift, mantissa};
}

double core::logarithm(detail::Scaled x) {
  const bool small = x.mantissa < std::numbers::sqrt2 / 2;
  const auto exponent = static_cast<double>(x.exponent - (small ? 1 : 0));
  return keeping_x87_flags(x.mantissa * (small ? 2 : 1) - 1,
                           [exponent](double excess) { return kernel::reduced_log(exponent, excess).value; });
}

namespace detail {
namespace {

/// a + b, exactly.
LongSum two_sum(double a, double b) {
  const double sum = a + b;
  const double share_of_b = sum - a;
  return {sum, (a - (sum - share_of_b)) + (b - share_of_b)};
}

}  // namespace

void LongSum::add(double term) {
  const LongSum partial = two_sum(leading, term);
  *this = two_sum(partial.leading, partial.trailing + trailing);
}

void Forecast::add(double value) {
  weight += 1;
  sum += value;
  const double surprise = value - mean();
  squares += surprise * surprise;
}

double Forecast::mean() const { return std::min(1.0, sum / weight); }

double Forecast::bet(double risk, double horizon) const {
  return std::sqrt(2 * risk * weight / (horizon * squares));
}

double Forecast::open_ended_bet(double risk) const {
  return bet(risk, weight * core::logarithm(core::scaled(weight + 1)));
}

}  // namespace detail
}  // namespace tailbound
