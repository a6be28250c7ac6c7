#include "engine/validate.hpp"

#include <optional>
#include <stdexcept>
#include <tailbound/rational.hpp>

#include "engine/call.hpp"
#include "engine/trees.hpp"
#include "engine/wording.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

using catalogue::Domain;
using catalogue::List;

bool exactly_within(const Number& number, const Domain& domain) {
  const auto clears = [&](double end, bool open, int direction) {
    if (end == infinite || end == -infinite) return true;
    const Rational& value = number.rational().value;
    const int order = end == 0   ? value.sign()
                      : end == 1 ? value.compare(1)
                                 : value.compare(to_rational(Number::of_double(end)));
    return order == 0 ? !open : (order > 0) == (direction > 0);
  };
  return clears(domain.least, domain.open_least, 1) && clears(domain.most, domain.open_most, -1);
}

void check_one(const Parameter& parameter, const Argument& argument) {
  const bool is_real = parameter.kind == Kind::real || parameter.kind == Kind::delta;
  const bool valid = !is_real         ? within(static_cast<double>(argument.word.count), parameter.domain)
                     : argument.exact ? exactly_within(argument.exact, parameter.domain)
                                      : within(argument.word.real, parameter.domain);
  if (valid) return;
  const auto index = static_cast<std::size_t>(argument.word.count);
  const bool named_side = parameter.name == "side" && index < side_names.size();
  refuse(parameter.name, named_side ? std::string(side_names[index]) : shown(parameter, argument),
         allowed_values(parameter));
}

void check_delta(Parameter parameter, std::span<const Argument> arguments) {
  if (arguments[1].word.count != 0) {
    parameter.domain = log_delta_domain(parameter);
    parameter.name = "log_delta";
  }
  check_one(parameter, arguments[0]);
  check_one(events(), arguments[2]);
}

void check_elements(const Parameter& parameter, const List& list) {
  if (list.size == 0) refuse(parameter.name, "empty", allowed_values(parameter));
  if (list.columns == 0 || list.size % list.columns != 0) {
    refuse(parameter.name, std::to_string(list.size) + " numbers in rows of " + std::to_string(list.columns),
           "whole rows");
  }
  for (std::size_t i = 0; i < list.size; ++i) {
    const bool exact = list.exact != nullptr;
    if (exact ? list.exact[i] && exactly_within(list.exact[i], parameter.domain)
              : within(list.values[i], parameter.domain))
      continue;
    const std::string position = parameter.kind == Kind::list ? std::to_string(i)
                                                              : std::to_string(i / list.columns) + "][" +
                                                                    std::to_string(i % list.columns);
    refuse(std::string(parameter.name) + "[" + position + "]",
           !exact          ? shortest(list.values[i])
           : list.exact[i] ? shown(list.exact[i])
                           : "missing",
           a_number(parameter.domain));
  }
}

/// Remembers the first list on each axis, and compares the others with it.
class Axes {
 public:
  void add(int axis, std::string_view name, std::size_t length) {
    auto& [first_name, first_length] = first_.at(axis);
    if (first_length != 0 && first_length != length) {
      throw std::domain_error(std::string(first_name) + " and " + std::string(name) + " have lengths " +
                              std::to_string(first_length) + " and " + std::to_string(length) +
                              ", but must match");
    }
    first_name = name;
    first_length = length;
  }

 private:
  std::array<std::pair<std::string_view, std::size_t>, 2> first_{};
};

}  // namespace

void refuse(std::string_view name, const std::string& value, const std::string& allowed) {
  throw std::domain_error(std::string(name) + " is " + value + ", but must be " + allowed);
}

void refuse_argument_count(const Entry& entry, std::size_t count) {
  throw std::domain_error(entry.name + " was given " + std::to_string(count) + " arguments");
}

void refuse_column(const Entry& entry, std::size_t word, std::size_t length,
                   std::optional<std::size_t> size) {
  refuse(word_names(entry.parameters)[word], "a batch of " + std::to_string(length),
         size ? "as long as the output, which holds " + std::to_string(*size)
              : "one value in a call with no output span");
}

void check_digits(Digits digits) {
  if (digits.count < 1 || digits.count > Digits::max) {
    refuse("digits", std::to_string(digits.count), "an integer in [1, " + std::to_string(Digits::max) + "]");
  }
}

void check_domains(const Entry& entry, std::span<const Argument> arguments) {
  Axes axes;
  for (const Parameter& parameter : entry.parameters) {
    if (parameter.kind == Kind::delta) {
      check_delta(parameter, arguments);
    } else if (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      const List& list = *arguments[0].word.list;
      check_elements(parameter, list);
      const bool is_matrix = parameter.kind == Kind::matrix;
      axes.add(parameter.axis, parameter.name, is_matrix ? list.size / list.columns : list.size);
      if (is_matrix) axes.add(1, parameter.name, list.columns);
    } else {
      check_one(parameter, arguments[0]);
    }
    arguments = arguments.subspan(parameter.words());
  }
}

}  // namespace tailbound::core
