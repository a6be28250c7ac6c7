// The six readings of a discrete law.
//
// A law's entry is a struct with `page`, `hypotheses`, `parameters` and `law<R>(parameters...)`. It may also
// have a `requirement` and `meets`.
#pragma once

#include <cstdint>
#include <tailbound/quantity.hpp>
#include <tuple>
#include <utility>

#include "readings/formula.hpp"
#include "solve/quantile.hpp"
#include "special/exact_tail.hpp"

namespace tailbound::core {

enum class Direction { up, down };
enum class Form { plain, logarithm };

template <class Law>
constexpr Description describe_reading(std::string_view name, std::string_view formula,
                                       std::string_view guarantee) {
  Description description{.name = name,
                          .page = Law::page,
                          .formula = formula,
                          .guarantee = guarantee,
                          .hypotheses = Law::hypotheses};
  if constexpr (requires { Law::requirement; }) description.requirement = Law::requirement;
  return description;
}

template <Name Id, class Law, Direction Towards, Form As>
struct LawTail {
  static constexpr bool is_algorithm = true;
  static constexpr bool up = Towards == Direction::up;
  static constexpr Description description =
      As == Form::plain
          ? describe_reading<Law>(Id.view(), up ? "P(X >= k)" : "P(X <= k)",
                                  up ? "X is {k} or more with probability at most {value}"
                                     : "X is {k} or less with probability at most {value}")
          : describe_reading<Law>(Id.view(), up ? "ln P(X >= k)" : "ln P(X <= k)",
                                  up ? "X is {k} or more with probability at most exp({value})"
                                     : "X is {k} or less with probability at most exp({value})");
  static constexpr auto parameters =
      join(std::array{count("k", -infinite).typically(1, 1e4)}, Law::parameters);
  static constexpr auto outputs = As == Form::plain ? upper_probability : upper_logarithm;

  template <Real R, class... Ps>
  static Condition<R> holds(std::int64_t /*k*/, const Ps&... ps) {
    return decided<R>(Law::meets(ps...));
  }

  template <Real R, class... Ps>
  static R value(std::int64_t k, const Ps&... ps) {
    const ExactTail tail(Law::template law<R>(ps...), k, up);
    if constexpr (As == Form::plain) {
      return tail.probability();
    } else {
      return tail.logarithm();
    }
  }
};

constexpr Parameter delta_below_one() {
  Parameter parameter = delta();
  parameter.domain.open_most = true;
  return parameter;
}

template <Name Id, class Law, Direction Towards>
struct LawQuantile {
  static constexpr bool is_algorithm = true;
  static constexpr bool takes_delta_and_log = true;
  static constexpr bool up = Towards == Direction::up;
  static constexpr Description description = describe_reading<Law>(
      Id.view(), up ? "the least k >= 0 with P(X > k) <= delta" : "the largest k with P(X < k) <= delta",
      up ? "X is at most {value}, except with probability {delta}"
         : "X is at least {value}, except with probability {delta}");
  static constexpr auto parameters = join(Law::parameters, std::array{up ? delta() : delta_below_one()});
  static constexpr std::array outputs{
      Output{"value", up ? Rounding::up : Rounding::down, Scale::integer, Law::parameters[0].name}};

  template <Real R, class... Args>
  static Condition<R> holds(const Args&... args) {
    return decided<R>(on_law_parameters([](const auto&... ps) { return Law::meets(ps...); }, args...));
  }

  template <Real R, class... Args>
  static std::array<CountRange<R>, 1> value(const Args&... args) {
    const auto law =
        on_law_parameters([](const auto&... ps) { return Law::template law<R>(ps...); }, args...);
    const DeltaAndLog<R>& risk = std::get<sizeof...(Args) - 1>(std::tie(args...));
    if constexpr (up) {
      return {upper_quantile(law, risk)};
    } else {
      return {lower_quantile(law, risk)};
    }
  }

 private:
  /// Calls `use` with all arguments but the last, which is delta.
  template <class Use, class... Args>
  static auto on_law_parameters(const Use& use, const Args&... args) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return use(std::get<Index>(std::tie(args...))...);
    }
    (std::make_index_sequence<sizeof...(Args) - 1>());
  }
};

}  // namespace tailbound::core
