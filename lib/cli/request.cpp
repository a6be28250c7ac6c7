#include "request.hpp"

#include <algorithm>
#include <list>
#include <stdexcept>
#include <tailbound/solver.hpp>
#include <utility>

#include "engine/suggestion.hpp"
#include "engine/validate.hpp"
#include "number/text.hpp"

namespace tailbound::cli {
namespace {

using catalogue::Argument;
using catalogue::Entry;
using catalogue::Kind;
using catalogue::Parameter;
using core::refuse;

Argument column_of(const Field::View& view) {
  return {.is_column = true, .column = view.data, .size = view.size};
}

Argument count_argument(const Field& field) {
  return field.view ? column_of(*field.view) : Argument{{.count = integer_of(field)}};
}

Argument real_argument(const Field& field) {
  if (field.view) return column_of(*field.view);
  if (const auto real = as_double(single(field))) return {{.real = *real}};
  return {.exact = exact_number(single(field), field.name)};
}

/// Matches a request's fields to a function's parameters, and owns the lists.
class Binding {
 public:
  Binding(const Entry& entry, const Request& request, std::span<const Argument> prefix)
      : entry_(entry), request_(request), parameters_(entry.parameters.subspan(prefix.size())) {
    for (const Field& field : request) check_known(field.name);
    arguments_.reserve(catalogue::max_words);
    arguments_.assign(prefix.begin(), prefix.end());
    for (const Parameter& parameter : parameters_) bind(parameter);
  }

  [[nodiscard]] std::span<const Argument> arguments() const { return arguments_; }

 private:
  struct OwnedList {
    std::vector<Number> exact;
    catalogue::List view;
  };

  void check_known(std::string_view name) const {
    const auto answers_to = [&](const Parameter& parameter) {
      return name == parameter.name || (parameter.kind == Kind::delta && name == "log_delta") ||
             (parameter.with_events && name == "events");
    };
    if (name == "function" || name == "digits" || std::ranges::any_of(parameters_, answers_to)) return;
    const std::vector<std::string> names = parameter_names(entry_);
    throw std::domain_error(entry_.name + " has no parameter " + core::quoted(name) +
                            core::suggestion(name, names));
  }

  void bind(const Parameter& parameter) {
    switch (parameter.kind) {
      case Kind::real:
        return arguments_.push_back(real_argument(required(parameter)));
      case Kind::count:
        return arguments_.push_back(count_argument(required(parameter)));
      case Kind::choice:
        return add_count(choice_of(required(parameter), parameter));
      case Kind::events:
        return bind_events();
      case Kind::delta:
        return bind_delta(parameter);
      case Kind::list:
      case Kind::matrix:
        return bind_list(parameter, required(parameter));
    }
  }

  void bind_events() {
    const Field* events = find_field(request_, "events");
    arguments_.push_back(events != nullptr ? count_argument(*events) : Argument{{.count = 1}});
  }

  void bind_delta(const Parameter& parameter) {
    const Field* logarithm = find_field(request_, "log_delta");
    if (logarithm != nullptr && find_field(request_, "delta") != nullptr) {
      throw std::domain_error("delta and log_delta are both given, but one stands in place of the other");
    }
    arguments_.push_back(real_argument(logarithm != nullptr ? *logarithm : required(parameter)));
    add_count(logarithm != nullptr ? 1 : 0);
    bind_events();
  }

  void bind_list(const Parameter& parameter, const Field& field) {
    // An empty list has no depth to be wrong about.
    const bool is_empty = field.depth != 0 && !field.view && field.elements.size() == 0;
    if (field.depth != (parameter.kind == Kind::list ? 1 : 2) && !is_empty) {
      refuse(field.name, std::array{"one value", "a flat list", "a list of lists"}.at(field.depth),
             allowed_values(parameter));
    }
    OwnedList& list = lists_.emplace_back();
    list.view = {.size = field.view ? field.view->size : field.elements.size(), .columns = field.columns};
    if (field.view) {
      list.view.values = static_cast<const double*>(field.view->data);
    } else if (field.elements.are_doubles()) {
      list.view.values = field.elements.doubles();
    } else {
      list.exact = field.elements.exact(field.name);
      list.view.exact = list.exact.data();
    }
    arguments_.push_back({{.list = &list.view}});
  }

  void add_count(std::int64_t count) { arguments_.push_back({{.count = count}}); }

  [[nodiscard]] const Field& required(const Parameter& parameter) const {
    const Field* field = find_field(request_, parameter.name);
    if (field == nullptr) refuse(parameter.name, "missing", allowed_values(parameter));
    return *field;
  }

  const Entry& entry_;
  const Request& request_;
  std::span<const Parameter> parameters_;
  std::vector<Argument> arguments_;
  std::list<OwnedList> lists_;
};

const Entry& function_of(const Request& request) {
  const Field* field = find_field(request, "function");
  const auto* name = field != nullptr ? std::get_if<std::string>(&single(*field)) : nullptr;
  if (name == nullptr)
    refuse("function", field != nullptr ? shown(single(*field)) : "missing", "a function's name");
  return catalogue::find(*name);
}

Digits digits_of(const Field& field) {
  const std::int64_t digits = integer_of(field);
  if (!std::in_range<int>(digits))
    refuse("digits", std::to_string(digits), "at most " + std::to_string(Digits::max));
  return Digits{static_cast<int>(digits)};
}

template <class Value>
Reply reply_of(const Entry& entry, const catalogue::Solution<Value>& solution) {
  const auto scalar = [](const Value& value) -> Scalar {
    if constexpr (std::same_as<Value, Decimal>) {
      return value.text();
    } else {
      return value;
    }
  };
  Reply reply{&entry, {scalar(solution.low), scalar(solution.high)}};
  for (const Value& element : solution.witness) reply.witness.push_back(scalar(element));
  return reply;
}

}  // namespace

const Field* find_field(const Request& request, std::string_view name) {
  const auto found = std::ranges::find(request, name, &Field::name);
  return found == request.end() ? nullptr : &*found;
}

std::vector<std::string> parameter_names(const Entry& entry) {
  std::vector<std::string> names;
  for (const Parameter& parameter : entry.parameters) {
    names.emplace_back(parameter.name);
    if (parameter.with_events) names.emplace_back("events");
  }
  return names;
}

Reply answer(const Request& request) { return answer(function_of(request), request); }

void answer_batch(const Entry& entry, const Request& request, std::span<const Argument> prefix,
                  const catalogue::Destinations& destinations, std::size_t size) {
  evaluate(entry, Binding(entry, request, prefix).arguments(), destinations, size);
}

Reply answer(const Entry& entry, const Request& request, std::span<const Argument> prefix) {
  const Binding binding(entry, request, prefix);
  const Field* digits = find_field(request, "digits");
  if (solver_of(entry) != nullptr) {
    return digits == nullptr ? reply_of(entry, solve(entry, binding.arguments()))
                             : reply_of(entry, solve(entry, binding.arguments(), digits_of(*digits)));
  }
  Reply reply{&entry, std::vector<Scalar>(entry.outputs.size())};
  const auto words = digits == nullptr ? evaluate(entry, binding.arguments()) : catalogue::Answer{};
  const auto decimals = digits != nullptr ? evaluate(entry, binding.arguments(), digits_of(*digits))
                                          : catalogue::DecimalAnswer{};
  for (std::size_t i = 0; i < entry.outputs.size(); ++i) {
    if (entry.outputs[i].scale == catalogue::Scale::integer) {
      reply.values[i].emplace<std::int64_t>(digits != nullptr ? std::stoll(decimals[i].text())
                                                              : words[i].count);
    } else if (digits != nullptr) {
      reply.values[i] = decimals[i].text();
    } else {
      reply.values[i] = words[i].real;
    }
  }
  return reply;
}

}  // namespace tailbound::cli
