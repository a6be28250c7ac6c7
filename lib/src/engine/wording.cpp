#include "engine/wording.hpp"

#include <cctype>
#include <cmath>

#include "number/text.hpp"

namespace tailbound::core {
namespace {

using catalogue::Domain;
using catalogue::Kind;
using catalogue::Parameter;

std::string range(const Domain& domain) {
  const std::string least = shortest(domain.least);
  const std::string most = shortest(domain.most);
  if (std::isinf(domain.least))
    return std::isinf(domain.most) ? "" : (domain.open_most ? " < " : " <= ") + most;
  if (std::isinf(domain.most)) return (domain.open_least ? " > " : " >= ") + least;
  return (domain.open_least ? " in (" : " in [") + least + ", " + most + (domain.open_most ? ")" : "]");
}

bool names(std::string_view text, std::string_view word) {
  const auto is_letter = [&](std::size_t i) {
    return i < text.size() && (std::isalpha(text[i]) != 0 || text[i] == '_');
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
  }
  return false;
}

}  // namespace

std::string shown(const Number& number) {
  constexpr int digits = 30;
  const WorkingPrecision precision(256, true);
  const Precise value = Precise::of_number(number);
  const auto up = best_decimal(value, Rounding::up, digits);
  if (up && up == best_decimal(value, Rounding::down, digits)) return *up;
  // Rounded away from zero, so that a value just past a limit does not look like the limit.
  return "about " + decimal(value, certainly(value < 0) ? Rounding::down : Rounding::up, digits);
}

std::string shown(const Parameter& parameter, const Argument& argument) {
  switch (parameter.kind) {
    case Kind::real:
    case Kind::delta:
      return argument.exact ? shown(argument.exact) : shortest(argument.word.real);
    case Kind::list:
    case Kind::matrix:
      return "a list of " + std::to_string(argument.word.list->size);
    default:
      return std::to_string(argument.word.count);
  }
}

std::string a_number(const Domain& domain) {
  const bool bounded = std::isfinite(domain.least) && std::isfinite(domain.most);
  return (bounded ? "a number" : "a finite number") + range(domain);
}

std::string values_named_in(std::string_view text, const Entry& entry, std::span<const Argument> arguments) {
  std::string values;
  for (const Parameter& parameter : entry.parameters) {
    if (names(text, parameter.name)) {
      values += (values.empty() ? "" : " and ") + std::string(parameter.name) + " is " +
                shown(parameter, arguments[0]);
    }
    arguments = arguments.subspan(parameter.words());
  }
  return values;
}

}  // namespace tailbound::core

std::string tailbound::catalogue::allowed_values(const Parameter& parameter) {
  switch (parameter.kind) {
    case Kind::real:
    case Kind::delta:
      return core::a_number(parameter.domain);
    case Kind::count:
    case Kind::events:
      return "an integer" + core::range(parameter.domain);
    case Kind::list:
      return "a list with at least one element, each " + core::a_number(parameter.domain);
    case Kind::matrix:
      return "a list of rows of one length, each element " + core::a_number(parameter.domain);
    case Kind::choice:
      break;
  }
  std::string choices;
  for (const std::string_view& choice : parameter.choices) {
    choices += (choices.empty()                        ? ""
                : &choice == &parameter.choices.back() ? " or "
                                                       : ", ") +
               std::string(choice);
  }
  return choices;
}
