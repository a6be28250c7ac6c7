#include "data/reduction.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <vector>

#include "data/betting.hpp"
#include "data/totals.hpp"
#include "data/unit_scale.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

using Exactly = Reduction<Rational>;

Statistics<Rational> moments(std::int64_t count, const Rational& sum, const Rational& spread) {
  return {count, sum / count, spread, floor_of(sum).convert_to<std::int64_t>(), 0, {}, {}, {}};
}

Exactly moments(const Totals& unit) {
  const Rational spread = unit.squares - unit.sum * unit.sum / unit.count;
  return {moments(unit.count, unit.sum, spread), moments(unit.count, unit.count - unit.sum, spread)};
}

/// In [0, 1], x^2 < x everywhere but at the ends.
bool all_at_ends(const Totals& unit) { return unit.sum == unit.squares; }

[[noreturn]] void refuse_for_clopper_pearson(const std::string& subject, const ExactRange& range) {
  throw std::domain_error(subject + ", but clopper_pearson needs every value to be " + text_of(range.low) +
                          " or " + text_of(range.high));
}

/// Moving the mass sqrt(risk / 2n) drops floor(sqrt(n risk / 2)) values whole. One value is always kept.
std::int64_t dropped_whole(std::int64_t count, const Rational& risk) {
  const Integer dropped = sqrt(floor_of(risk * count / 2));
  return dropped < count ? dropped.convert_to<std::int64_t>() : count - 1;
}

template <class Element>
void trim(Exactly& reduction, std::span<const Element> values, const ExactRange& range,
          const Rational& risk) {
  std::vector<Element> ranked(values.begin(), values.end());
  const std::int64_t dropped = dropped_whole(reduction.data.count, risk);
  const std::int64_t kept = reduction.data.count - dropped;
  const auto keep = [&](Statistics<Rational>& statistics, const auto& order) {
    std::nth_element(ranked.begin(), ranked.begin() + (kept - 1), ranked.end(), order);
    statistics.dropped = dropped;
    statistics.kept_sum = range.to_unit(totals_of(std::span<const Element>(ranked).first(kept), range)).sum;
    statistics.largest_kept = range.to_unit(Rational(ranked[kept - 1]));
  };
  keep(reduction.data, std::less<>());
  keep(reduction.mirrored, std::greater<>());
  reduction.mirrored.kept_sum = kept - reduction.mirrored.kept_sum;
  reduction.mirrored.largest_kept = 1 - reduction.mirrored.largest_kept;
}

template <class Element>
std::vector<detail::Round> rounds_of(std::span<const Element> values, const ExactRange& range) {
  std::vector<detail::Round> rounds;
  rounds.reserve(values.size());
  if constexpr (std::same_as<Element, double>) {
    const Range inner{to_double(range.low, Rounding::up), to_double(range.high, Rounding::down)};
    if (inner.low() < inner.high() && range.low == Rational(inner.low()) &&
        range.high == Rational(inner.high())) {
      const UnitScale scale(inner);
      for (const double value : values) rounds.push_back({scale.to_unit(value), 0});
      return rounds;
    }
  }
  for (const Element& value : values)
    rounds.push_back({to_double(range.to_unit(Rational(value)), Rounding::down), 0});
  return rounds;
}

template <class Element>
Exactly reduce_values(Method method, Side side, std::span<const Element> values, const ExactRange& range,
                      const Rational& risk) {
  const Totals unit = range.to_unit(totals_of(values, range));
  Exactly reduction = moments(unit);
  if (method == Method::clopper_pearson && !all_at_ends(unit)) {
    const auto inside = std::ranges::find_if(values, [&](const Element& value) {
      return range.low < Rational(value) && Rational(value) < range.high;
    });
    refuse_for_clopper_pearson(
        "data[" + std::to_string(inside - values.begin()) + "] is " + text_of(Rational(*inside)), range);
  }
  if (method == Method::dkw) trim(reduction, values, range, risk);
  if (method == Method::betting) {
    const RuledOut shares =
        bet_on_sample(rounds_of(values, range), betting_risk(to_double(risk, Rounding::up)), side);
    reduction.data.betting_limit = shares.below;
    reduction.mirrored.betting_limit = shares.above;
  }
  return reduction;
}

/// No sample that fits in memory tells larger risks apart.
constexpr double max_risk = 0x1p100;

Exactly reduce_list(Method method, Side side, const catalogue::List& data, const ExactRange& range,
                    const Rational& risk) {
  if (data.exact == nullptr)
    return reduce_values(method, side, std::span{data.values, data.size}, range, risk);
  std::vector<Rational> values;
  values.reserve(data.size);
  for (const Number& value : std::span{data.exact, data.size}) values.push_back(to_rational(value));
  return reduce_values<Rational>(method, side, values, range, risk);
}

const Rational& rational(const Precise& x, const char* name) {
  if (!x.state().exact) throw std::domain_error(std::string(name) + " is a fraction of more than 2^20 bits");
  return *x.state().exact;
}

Reduction<Precise> precisely(const Exactly& reduction) {
  return {converted(reduction.data, make_rational), converted(reduction.mirrored, make_rational)};
}

}  // namespace

Reduction<Bracket> reduce(Method method, Side side, const catalogue::List& data, double low, double high,
                          double risk) {
  const Exactly reduction =
      reduce_list(method, side, data, {Rational(low), Rational(high)}, Rational(std::min(risk, max_risk)));
  const auto bracket = [](const Rational& value) {
    if (value == 0) return Bracket{0, 0};
    return Bracket{to_double(value, Rounding::down), to_double(value, Rounding::up)};
  };
  return {converted(reduction.data, bracket), converted(reduction.mirrored, bracket)};
}

Reduction<Precise> reduce(Method method, Side side, const catalogue::List& data, const Precise& low,
                          const Precise& high, const Precise& risk) {
  Rational most_risk;
  mpfr_get_q(most_risk.backend().data(), min(risk, Precise::of_double(max_risk)).state().hi);
  return precisely(
      reduce_list(method, side, data, {rational(low, "low"), rational(high, "high")}, most_risk));
}

Reduction<Precise> reduce(Method method, std::int64_t count, const Precise& sum, const Precise& squares,
                          const Precise& low, const Precise& high) {
  if (!needs_only_moments(method))
    throw std::domain_error("method is dkw or betting, which need the values themselves and not a summary");
  const ExactRange range{rational(low, "low"), rational(high, "high")};
  const Totals unit = range.to_unit(Totals{count, rational(sum, "sum"), rational(squares, "sum_of_squares")});
  if (method == Method::clopper_pearson && !all_at_ends(unit))
    refuse_for_clopper_pearson("some of the data lie inside the range", range);
  return precisely(moments(unit));
}

double betting_risk(double risk) {
  constexpr std::uint64_t spare_bits = (std::uint64_t{1} << 29) - 1;
  const auto bits = std::bit_cast<std::uint64_t>(std::clamp(risk, 0x1p-20, max_risk));
  return std::bit_cast<double>((bits + spare_bits) & ~spare_bits);
}

void refuse_delta_for_dkw(const Precise& risk) {
  throw std::domain_error("delta is about " + shortest(mpfr_get_d(exp(-risk).state().lo, MPFR_RNDN)) +
                          ", but must be at most 1/2 for one side of dkw");
}

}  // namespace tailbound::core
