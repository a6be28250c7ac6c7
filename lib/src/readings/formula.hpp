// The vocabulary in which a formula describes itself.
//
// A formula is a struct with `description`, `parameters`, `outputs` and a template `value`, which takes one
// argument a parameter and returns an R, or an array with one R an output. If its parameters must also meet a
// relation, it states that in `description.requirement` and computes it in a template `holds`. If tightness
// is measured against something other than the result, such as a range's width, a template `magnitude` gives
// that.
#pragma once

#include <array>
#include <string_view>
#include <tailbound/catalogue.hpp>

#include "number/fast.hpp"
#include "number/list.hpp"
#include "number/real.hpp"

namespace tailbound::core {

using catalogue::Kind;
using catalogue::Output;
using catalogue::Parameter;
using catalogue::Scale;

/// In `guarantee` and `hypotheses`, {x} stands for the parameter or output x.
struct Description {
  std::string_view name;
  /// The stem of the page under docs/bounds.
  std::string_view page;
  std::string_view formula;
  /// A family leaves this to its readings.
  std::string_view guarantee{};
  std::string_view hypotheses;
  /// An error names every parameter that this text names.
  std::string_view requirement{};
};

/// An algorithm steers by its values, with certainly() and possibly(). It has no vector form and no tree,
/// and receives its counts as std::int64_t.
template <class F>
concept Algorithm = F::is_algorithm;

/// Tries Centred numbers before Fast ones. That pays for a short closed form with little cancellation.
template <class F>
concept TriesCentred = F::is_centred;

/// Its centred try takes counts below 2^53 only, which are exact, and so keep their centre through a
/// difference or a logarithm.
template <class F>
concept TakesExactCounts = F::takes_exact_counts;

/// It keeps so many values alive that four vectors side by side would not fit the registers.
template <class F>
concept FillsRegisters = F::fills_registers;

/// Does the work on its first `prepared` parameters in a template `prepare`, which a batch that shares them
/// calls once. The result stands in their place in `value`, or in a family's parts. `holds` needs no others.
template <class F>
concept Prepares = F::prepared >
0;

template <class F>
constexpr std::size_t prepared_count = 0;
template <Prepares F>
constexpr std::size_t prepared_count<F> = F::prepared;

/// The formula receives its delta as a DeltaAndLog.
template <class F>
concept TakesDeltaAndLog = F::takes_delta_and_log;

constexpr Parameter real(std::string_view name) {
  return {name, Kind::real, {-infinite, infinite, true, true}, {-2, 2}};
}
constexpr Parameter nonnegative(std::string_view name) {
  return {name, Kind::real, {0, infinite, false, true}, {0.05, 5}};
}
constexpr Parameter positive(std::string_view name) {
  return {name, Kind::real, {0, infinite, true, true}, {0.05, 5}};
}
constexpr Parameter probability(std::string_view name) {
  return {name, Kind::real, {0, 1, false, false}, {0, 1}};
}
constexpr Parameter count(std::string_view name, double least = 1) {
  return {name, Kind::count, {least, infinite, false, true}, {10, 1e5}};
}
constexpr Parameter events() { return {"events", Kind::events, {1, infinite, false, true}, {1, 1}}; }

/// The formula receives delta, already divided among the events that share it.
constexpr Parameter delta() { return {"delta", Kind::delta, {0, 1, true, false}, {1e-6, 0.2}}; }
/// The formula receives the logarithm of the inverse of that.
constexpr Parameter log_inverse_delta() {
  Parameter parameter = delta();
  parameter.as_logarithm = true;
  return parameter.typically(1e-9, 0.2);
}

/// The formula receives a Choice.
constexpr Parameter choice(std::string_view name, std::span<const std::string_view> choices) {
  const auto last = static_cast<double>(choices.size() - 1);
  return {name, Kind::choice, {0, last, false, false}, {0, last}, choices};
}
inline constexpr std::array<std::string_view, 3> side_names{"upper", "lower", "both"};
constexpr Parameter side() { return choice("side", side_names); }
constexpr Parameter one_side() { return choice("side", std::span{side_names}.first(2)); }

/// The formula receives Values<R>.
constexpr Parameter list(Parameter element, int axis = 0) {
  element.kind = Kind::list;
  element.axis = axis;
  return element;
}
constexpr Parameter matrix(Parameter element) {
  element.kind = Kind::matrix;
  return element;
}

/// Converts to the enumeration that the formula asks for.
struct Choice {
  std::int64_t index;
  template <class Enum>
  requires std::is_enum_v<Enum>
  constexpr operator Enum() const { return static_cast<Enum>(index); }
};

inline constexpr std::array upper_bound{Output{"value", Rounding::up, Scale::relative}};
inline constexpr std::array lower_bound{Output{"value", Rounding::down, Scale::relative}};
inline constexpr std::array upper_probability{Output{"value", Rounding::up, Scale::probability}};
inline constexpr std::array upper_logarithm{Output{"value", Rounding::up, Scale::logarithm}};
/// One R is enclosed by the two; an array of two gives an interval's ends.
inline constexpr std::array enclosure{Output{"low", Rounding::down, Scale::relative},
                                      Output{"high", Rounding::up, Scale::relative}};
/// The least integer at or above the formula's value.
constexpr auto least_integer(std::string_view blame) {
  return std::array{Output{"value", Rounding::up, Scale::integer, blame}};
}

template <std::size_t First, std::size_t Second>
constexpr auto join(const std::array<Parameter, First>& first, const std::array<Parameter, Second>& second) {
  std::array<Parameter, First + Second> joined{};
  for (std::size_t i = 0; i < joined.size(); ++i) joined[i] = i < First ? first[i] : second[i - First];
  return joined;
}

}  // namespace tailbound::core
