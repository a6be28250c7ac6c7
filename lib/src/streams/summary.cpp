#include <limits>
#include <stdexcept>
#include <tailbound/mean.hpp>

#include "data/totals.hpp"
#include "engine/fallback.hpp"
#include "number/environment.hpp"
#include "number/text.hpp"
#include "streams/unlisted.hpp"

namespace tailbound {
namespace {

constexpr std::size_t max_pending = 1024;

Number number_of(const catalogue::Argument& argument) {
  return argument.exact ? argument.exact : Number::of_double(argument.word.real);
}

core::ExactRange range_of(const Summary& summary) {
  return {to_rational(summary.low()), to_rational(summary.high())};
}

}  // namespace

Summary::Summary(const AnyRange& range) {
  const core::StandardEnvironment environment;
  core::evaluate_precisely(core::two_sided_risk_entry(),
                           detail::Row<Range, Delta>(detail::no_prefix, range, AnyDelta(Delta{1})));
  low_ = number_of(range.arguments[0]);
  high_ = number_of(range.arguments[1]);
  least_ = core::to_double(low_.rational().value, Rounding::up);
  most_ = core::to_double(high_.rational().value, Rounding::down);
}

Summary::Summary(const AnyRange& range, Samples count, const Number& sum, const Number& sum_of_squares)
    : Summary(range) {
  if (!sum || !sum_of_squares) throw std::domain_error("sum or sum_of_squares is missing");
  const core::Totals unit =
      range_of(*this).to_unit(core::Totals{count.value(), to_rational(sum), to_rational(sum_of_squares)});
  if (unit.count < 0 || unit.squares < 0 || unit.sum < unit.squares ||
      unit.squares * unit.count < unit.sum * unit.sum) {
    throw std::domain_error("n, sum and sum_of_squares are those of no values in " + range_of(*this).text());
  }
  absorb(count.value(), sum, sum_of_squares);
}

void Summary::add(double value) {
  const core::StandardEnvironment environment;
  if (!(least_ <= value && value <= most_)) range_of(*this).refuse(count(), core::shortest(value));
  check_room(1);
  if (pending_.size() == max_pending) *this = settled();
  pending_.push_back(value);
}

void Summary::add(std::span<const double> values) {
  const core::StandardEnvironment environment;
  const core::Totals totals = core::totals_of(values, range_of(*this));
  absorb(totals.count, exactly(totals.sum), exactly(totals.squares));
}

void Summary::merge(const Summary& other) {
  const core::StandardEnvironment environment;
  const core::ExactRange ours = range_of(*this);
  const core::ExactRange theirs = range_of(other);
  if (ours.low != theirs.low || ours.high != theirs.high) {
    throw std::domain_error("low and high are " + ours.text() + " in one summary and " + theirs.text() +
                            " in the other, but must be the same");
  }
  const Summary whole = other.settled();
  absorb(whole.count_, whole.sum_, whole.squares_);
}

Number Summary::sum() const { return settled().sum_; }
Number Summary::sum_of_squares() const { return settled().squares_; }

UpperBound Summary::upper_limit(Method method, const AnyDelta& delta) const {
  return detail::Returns<UpperBound>::from(limits(Side::upper, method, delta));
}

LowerBound Summary::lower_limit(Method method, const AnyDelta& delta) const {
  return detail::Returns<LowerBound>::from(limits(Side::lower, method, delta));
}

Interval Summary::interval(Method method, const AnyDelta& delta) const {
  return detail::Returns<Interval>::from(limits(Side::both, method, delta));
}

Summary Summary::settled() const {
  Summary whole = *this;
  whole.pending_.clear();
  whole.add(pending_);
  return whole;
}

void Summary::absorb(std::int64_t count, const Number& sum, const Number& sum_of_squares) {
  check_room(count);
  Number new_sum = exactly(sum_.rational().value + sum.rational().value);
  squares_ = exactly(squares_.rational().value + sum_of_squares.rational().value);
  sum_ = std::move(new_sum);
  count_ += count;
}

void Summary::check_room(std::int64_t more) const {
  if (more > std::numeric_limits<std::int64_t>::max() - count())
    throw std::domain_error("n would be above 2^63 - 1, the largest count");
}

catalogue::Answer Summary::limits(Side side, Method method, const AnyDelta& delta) const {
  if (count() == 0) throw std::domain_error("data is empty, but a limit needs at least one value");
  const Summary whole = settled();
  const auto& [value, form, events] = delta.arguments;
  const std::array<catalogue::Argument, 9> arguments{{{{.count = static_cast<std::int64_t>(method)}},
                                                      {{.count = whole.count_}},
                                                      {.exact = whole.sum_},
                                                      {.exact = whole.squares_},
                                                      {.exact = low_},
                                                      {.exact = high_},
                                                      value,
                                                      form,
                                                      events}};
  return core::evaluate_precisely(core::summary_entry(side), arguments);
}

}  // namespace tailbound
