// The readings of a family, as formulas. Those that differ in one step share their code as variants.
#pragma once

#include <array>
#include <string_view>
#include <tuple>
#include <utility>

#include "readings/formula.hpp"
#include "readings/sides.hpp"
#include "readings/union_bound.hpp"

namespace tailbound::core {

struct Variant {
  std::string_view name;
  std::array<Output, 1> outputs;
  std::string_view formula;
  /// {deviation} stands for the deviation on the side asked for, and {union} for a note on the events.
  std::string_view guarantee;
  bool of_sum = false;
  bool logarithm = false;
};

template <class Family>
constexpr Parameter risk_of() {
  Parameter risk = SidesOf<Family>::Above::logarithmic ? log_inverse_delta() : delta();
  risk.with_events = true;
  return risk;
}

/// The risk that each of the sides asked for may take.
template <class Family, Real R>
R risk_of_side(const R& risk, Side side) {
  if constexpr (SidesOf<Family>::Above::logarithmic) {
    return plus_log_sides(risk, side);
  } else {
    return either(
        side == Side::both && !TwoSided<Family>, [&] { return risk / 2; }, [&] { return risk; });
  }
}

/// The largest of read(one side) over the sides asked for.
template <class Family, Real R, class Read>
R worst_side(Side side, const Read& read) {
  using Sides = SidesOf<Family>;
  if constexpr (Asymmetric<Family>) {
    const R above = side == Side::lower ? 0 : read(typename Sides::Above{});
    const R below = side == Side::upper ? 0 : read(typename Sides::Below{});
    return side == Side::both ? max(above, below) : side == Side::upper ? above : below;
  } else {
    return read(typename Sides::Above{});
  }
}

template <class Family>
struct Tail {
  static constexpr std::array parameters{count("n"), real("epsilon").typically(0.002, 0.2), side(), events()};
  static constexpr std::array variants{
      Variant{
          "tail", upper_probability, "min(1, events * B(n, epsilon))",
          "The mean of {n} terms {deviation} by {epsilon} or more with probability at most {value}{union}"},
      Variant{"log_tail", upper_logarithm, "min(0, ln(events * B(n, epsilon)))",
              "The mean of {n} terms {deviation} by {epsilon} or more with probability at most "
              "exp({value}){union}",
              false, true},
      Variant{"sum_tail", upper_probability, "min(1, events * B(n, epsilon / n))",
              "The sum of {n} terms {deviation} by {epsilon} or more with probability at most {value}{union}",
              true}};

  template <Real R, class... Ps>
  static R value(const Variant& variant, const R& n, const R& epsilon, Side side, const Union<R>& events,
                 const Ps&... ps) {
    const R eps = either(
        variant.of_sum, [&] { return positive_part(epsilon) / n; }, [&] { return positive_part(epsilon); });
    if constexpr (Above::logarithmic) {
      const LogBound<R> sides = on_sides(n, eps, side, ps...);
      const Condition<R>& vanishes = sides.vanishes;
      const R log_bound = events.plus_log(sides.value);
      return variant.logarithm ? log_tail(epsilon, vanishes, log_bound)
                               : tail_from_log(epsilon, vanishes, log_bound);
    } else {
      const R one_side = Family::bound(n, eps, ps...);
      const R bound = events.times(either(
          side == Side::both && !TwoSided<Family>, [&] { return as_tight_as(2 * one_side, one_side); },
          [&] { return one_side; }));
      const Condition<R> vanishes = Above::vanishes(eps, ps...);
      return variant.logarithm ? log_tail(epsilon, vanishes, as_log_tail(log(bound)))
                               : select(epsilon <= 0, 1, select(vanishes, 0, min(1, bound)));
    }
  }

 private:
  using Above = typename SidesOf<Family>::Above;
  using Below = typename SidesOf<Family>::Below;

  template <Real R>
  struct LogBound {
    Condition<R> vanishes;
    R value;
  };

  template <Real R, class... Ps>
  static LogBound<R> on_sides(const R& n, const R& eps, Side side, const Ps&... ps) {
    const auto on = [&]<class OneSide>(OneSide) {
      return LogBound<R>{OneSide::vanishes(eps, ps...), as_log_tail(OneSide::log_bound(n, eps, ps...))};
    };
    if constexpr (Asymmetric<Family>) {
      const LogBound<R> first = side == Side::lower ? on(Below{}) : on(Above{});
      if (side != Side::both) return first;
      const LogBound<R> second = on(Below{});
      return {first.vanishes && second.vanishes,
              as_log_tail(select(
                  first.vanishes, second.value,
                  select(second.vanishes, first.value, as_log_tail(log_of_sum(first.value, second.value)))))};
    } else {
      const LogBound<R> one = on(Above{});
      return {one.vanishes, plus_log_sides(one.value, side)};
    }
  }

  template <Real R>
  static R log_tail(const R& epsilon, const Condition<R>& vanishes, const R& log_bound) {
    return select(epsilon <= 0, 0, select(vanishes, -R::infinity(), min(0, log_bound)));
  }
};

template <class Family>
struct Radius {
  static constexpr std::array parameters{count("n"), risk_of<Family>(), side()};
  static constexpr std::array variants{
      Variant{
          "radius", upper_bound, "the least r >= 0 with B(n, epsilon) <= delta / events for all epsilon > r",
          "The mean of {n} terms {deviation} by more than {value} with probability at most {delta}{union}"},
      Variant{"sum_radius", upper_bound, "n times the radius",
              "The sum of {n} terms {deviation} by more than {value} with probability at most {delta}{union}",
              true}};

  template <Real R, class... Ps>
  static R value(const Variant& variant, const R& n, const R& risk, Side side, const Ps&... ps) {
    const R shared = risk_of_side<Family>(risk, side);
    return worst_side<Family, R>(side,
                                 [&](auto one) { return one.radius(n, shared, variant.of_sum, ps...); });
  }
};

template <class Family>
struct SampleSize {
  static constexpr std::array parameters{positive("epsilon").typically(0.002, 0.2), risk_of<Family>(),
                                         side()};
  static constexpr std::array variants{Variant{"sample_size", least_integer("epsilon"),
                                               "the least n >= 1 with B(n, epsilon) <= delta / events",
                                               "The mean of {value} or more terms {deviation} by {epsilon} "
                                               "or more with probability at most {delta}{union}"}};

  template <Real R, class... Ps>
  static R value(const Variant& /*variant*/, const R& eps, const R& risk, Side side, const Ps&... ps) {
    const R shared = risk_of_side<Family>(risk, side);
    return max(1, worst_side<Family, R>(side, [&](auto one) { return one.size(eps, shared, ps...); }));
  }
};

template <class Family>
struct Rate {
  static constexpr std::array parameters{nonnegative("epsilon").typically(0.002, 0.2), one_side()};
  static constexpr std::array variants{Variant{
      "rate", lower_bound, "I(epsilon)",
      "The mean of n terms {deviation} by {epsilon} or more with probability at most exp(-n * {value})"}};

  template <Real R, class... Ps>
  static R value(const Variant& /*variant*/, const R& eps, Side side, const Ps&... ps) {
    using Sides = SidesOf<Family>;
    return Asymmetric<Family> && side == Side::lower ? Sides::Below::rate(eps, ps...)
                                                     : Sides::Above::rate(eps, ps...);
  }
};

/// Computes nothing: making an Inequality calls it to have the parameters checked.
template <class Family>
struct Check {
  static constexpr std::array<Parameter, 0> parameters{};
  static constexpr std::array variants{Variant{"", upper_bound, "", ""}};

  template <Real R, class... Ps>
  static R value(const Variant& /*variant*/, const Ps&... /*parameters*/) {
    return 0;
  }
};

/// A reading of a family as one formula, whose parameters are the family's and then the reading's.
template <class Family, template <class> class Reading>
struct Read {
  using Of = Family;
  static constexpr bool is_centred = TriesCentred<Family>;
  static constexpr bool fills_registers = FillsRegisters<Family>;
  static constexpr bool is_algorithm = Algorithm<Family>;
  static constexpr std::size_t prepared = prepared_count<Family>;
  static constexpr Description description = Family::description;
  static constexpr auto parameters = join(Family::parameters, Reading<Family>::parameters);
  static constexpr auto variants = Reading<Family>::variants;

  template <Real R, class... Ps>
  static auto prepare(const Ps&... ps) {
    return Family::template prepare<R>(ps...);
  }

  template <Real R, class... Args>
  static R value(const Variant& variant, const Args&... args) {
    constexpr std::size_t own = Prepares<Family> ? 1 : Family::parameters.size();
    const auto all = std::tie(args...);
    return [&]<std::size_t... P, std::size_t... Q>(std::index_sequence<P...>, std::index_sequence<Q...>) {
      return Reading<Family>::template value<R>(variant, std::get<own + Q>(all)..., std::get<P>(all)...);
    }
    (std::make_index_sequence<own>(), std::make_index_sequence<sizeof...(Args) - own>());
  }

  template <Real R, class... Args>
  static Condition<R> holds(const Args&... args) {
    return [all = std::tie(args...)]<std::size_t... P>(std::index_sequence<P...>) {
      return Family::template holds<R>(std::get<P>(all)...);
    }
    (std::make_index_sequence<Family::parameters.size()>());
  }
};

}  // namespace tailbound::core
