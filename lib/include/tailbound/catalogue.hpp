// Every function, described at run time. The program, the bindings and the tests are built on this.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tailbound/number.hpp>
#include <tailbound/results.hpp>

namespace tailbound {

enum class Side { upper, lower, both };

namespace catalogue {

/// A view of a list, or of a matrix row after row. Either `values` or `exact` is set.
struct List {
  const double* values = nullptr;
  const Number* exact = nullptr;
  std::size_t size = 0;
  std::size_t columns = 1;
};

/// One plain value. A call is a row of words, in the order of the function's parameters.
union Word {
  double real;
  std::int64_t count;
  const List* list;
};

/// A word, or what stands in its place: one raw value for each element of a batch, or an exact number.
struct Argument {
  Word word{};
  bool is_column = false;
  const void* column = nullptr;
  std::size_t size = 0;
  Number exact{};
};

enum class Kind {
  real,
  count,
  delta,   ///< Three words: the value, 1 if that is a logarithm, and the number of events that share it.
  events,  ///< The size of a union bound. Optional.
  choice,  ///< An index into `choices`.
  list,
  matrix,
};

struct Domain {
  double least;
  double most;
  bool open_least;
  bool open_most;
};

struct Parameter {
  std::string_view name;
  Kind kind;
  Domain domain;
  /// Where everyday values lie; tests and benchmarks draw from it.
  std::array<double, 2> typical;
  std::span<const std::string_view> choices{};
  /// Lists on one axis have one length. A matrix has rows on axis 0 and columns on axis 1.
  int axis = 0;
  /// For a delta: the formula receives ln(1/delta).
  bool as_logarithm = false;
  /// For a delta: requests may give `events`.
  bool with_events = false;

  [[nodiscard]] constexpr std::size_t words() const { return kind == Kind::delta ? 3 : 1; }
  [[nodiscard]] constexpr Parameter typically(double least, double most) const {
    Parameter changed = *this;
    changed.typical = {least, most};
    return changed;
  }
};

/// What "tight" is measured against.
enum class Scale { relative, probability, logarithm, integer };

struct Output {
  std::string_view name;
  Rounding rounding;
  Scale scale;
  /// The parameter to name when an integer result is too large.
  std::string_view blame{};
};

struct Implementation;

struct Entry {
  std::string name;
  std::span<const Parameter> parameters;
  std::span<const Output> outputs;
  std::string formula;
  /// What the result promises. Here and in `hypotheses`, {x} stands for the parameter or output x.
  std::string guarantee;
  std::string_view hypotheses;
  /// A relation among the parameters that is checked too, or nothing.
  std::string_view requirement;
  std::string page;
  /// The Coq theorem, or nothing.
  std::string_view theorem;
  const Implementation* implementation;
};

constexpr std::size_t max_words = 12;
constexpr std::size_t max_outputs = 2;
using Answer = std::array<Word, max_outputs>;
using DecimalAnswer = std::array<Decimal, max_outputs>;
using Destinations = std::array<void*, max_outputs>;

std::span<const Entry> entries();
/// An unknown name is a std::domain_error that suggests the nearest one.
const Entry& find(std::string_view name);
/// What a parameter may be, such as "a number in [0, 1]".
std::string allowed_values(const Parameter& parameter);

/// How to write one parameter or output in a sentence.
struct Wording {
  std::string_view name;
  std::string text;
};
/// What the function guarantees under which hypotheses. Whatever has no wording is called by its name.
std::string sentence(const Entry& entry, std::span<const Wording> wordings = {});

Answer evaluate(const Entry& entry, const Word* words);
Answer evaluate(const Entry& entry, std::span<const Argument> arguments);
DecimalAnswer evaluate(const Entry& entry, std::span<const Argument> arguments, Digits digits);
/// Writes `size` results (double, or std::int64_t for an integer) to each output's destination.
void evaluate(const Entry& entry, std::span<const Argument> arguments, const Destinations& destinations,
              std::size_t size);

/// How many evaluations on this thread have needed MPFR.
std::uint64_t fallback_count();

}  // namespace catalogue
}  // namespace tailbound
