#pragma once

#include "readings/formula.hpp"
#include "readings/union_bound.hpp"

namespace tailbound::core {

struct Hoeffding {
  static constexpr Description description{
      .name = "hoeffding",
      .page = "hoeffding",
      .formula = "I = 2 epsilon^2 / (high - low)^2",
      .hypotheses = "the terms are independent and lie in [{low}, {high}]",
      .requirement = "low <= high"};
  static constexpr std::array parameters{real("low").typically(-1, 0), real("high").typically(0.5, 2)};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> holds(const R& low, const R& high) {
    return low <= high;
  }

  template <Real R>
  static Condition<R> constant(const R& low, const R& high) {
    return high <= low;
  }

  template <Real R>
  static R rate(const R& eps, const R& low, const R& high) {
    return 2 * square(eps / positive_part(high - low));
  }

  template <Real R>
  static R deviation(const R& level, const R& low, const R& high) {
    return positive_part(high - low) * sqrt(level / 2);
  }
};

/// Hoeffding's lemma.
struct SubgaussianOfRange {
  static constexpr Description description{.name = "subgaussian.of_range",
                                           .page = "hoeffding",
                                           .formula = "(high - low) / 2",
                                           .guarantee = "X is {value}-subgaussian about its mean",
                                           .hypotheses = "X lies in [{low}, {high}]",
                                           .requirement = "low <= high"};
  static constexpr auto parameters = Hoeffding::parameters;
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static Condition<R> holds(const R& low, const R& high) {
    return Hoeffding::holds(low, high);
  }

  template <Real R>
  static R value(const R& low, const R& high) {
    return select(high <= low, 0, positive_part(high - low) / 2);
  }
};

/// The widths of the ranges of a sum's terms.
template <Real R>
struct Widths {
  R sum_of_squares;

  /// Bounds the probability that the sum deviates by `deviation`, which has the sign of epsilon.
  [[nodiscard]] R tail(const R& epsilon, const R& deviation, Side side) const {
    const R log_bound = as_log_tail(-(2 * square(deviation) / sum_of_squares));
    return tail_from_log(epsilon, sum_of_squares <= 0, plus_log_sides(log_bound, side));
  }
};

struct UnequalRanges {
  static constexpr std::string_view hypotheses =
      "the terms are independent, and each lies between its entries of {lows} and {highs}";
  static constexpr std::string_view requirement = "lows <= highs, entry by entry";
  static constexpr std::array ranges{list(real("lows").typically(-1, 0)),
                                     list(real("highs").typically(0.5, 2))};
  static constexpr std::size_t prepared = ranges.size();
  static constexpr bool is_centred = true;

  template <Real R, class... Others>
  static Condition<R> holds(const Values<R>& lows, const Values<R>& highs, const Others&... /*others*/) {
    return all([](const R& low, const R& high) { return low <= high; }, lows, highs);
  }

  template <Real R>
  struct Terms {
    Widths<R> widths;
    R count;
  };

  template <Real R>
  static Terms<R> prepare(const Values<R>& lows, const Values<R>& highs) {
    return {{sum([](const R& low, const R& high) { return square(positive_part(high - low)); }, lows, highs)},
            length(lows)};
  }
};

struct HoeffdingUnequalTail : UnequalRanges {
  static constexpr Description description{
      .name = "hoeffding.unequal_tail",
      .page = "hoeffding",
      .formula =
          "min(1, exp(-2 n^2 epsilon^2 / W)) on one side, where W is the sum of the n values (highs - "
          "lows)^2",
      .guarantee = "The mean of the terms {deviation} by {epsilon} or more with probability at most {value}",
      .hypotheses = hypotheses,
      .requirement = requirement};
  static constexpr auto parameters = join(ranges, std::array{real("epsilon").typically(0.05, 2), side()});
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const Terms<R>& terms, const R& epsilon, Side side) {
    return terms.widths.tail(epsilon, terms.count * positive_part(epsilon), side);
  }
};

struct HoeffdingUnequalRadius : UnequalRanges {
  static constexpr Description description{
      .name = "hoeffding.unequal_radius",
      .page = "hoeffding",
      .formula =
          "sqrt(W ln(1 / delta) / 2) / n on one side, where W is the sum of the n values (highs - lows)^2",
      .guarantee = "The mean of the terms {deviation} by more than {value} with probability at most {delta}",
      .hypotheses = hypotheses,
      .requirement = requirement};
  static constexpr auto parameters = join(ranges, std::array{log_inverse_delta(), side()});
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const Terms<R>& terms, const R& risk, Side side) {
    return sqrt(terms.widths.sum_of_squares * plus_log_sides(risk, side) / 2) * (1 / terms.count);
  }
};

}  // namespace tailbound::core
