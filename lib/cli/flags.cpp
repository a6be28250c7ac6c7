#include "flags.hpp"

#include <algorithm>
#include <iomanip>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <tailbound/solver.hpp>

namespace tailbound::cli {

using catalogue::Kind;

namespace {

/// Each word of a matrix is a row.
Field list_field(const catalogue::Parameter& parameter, const std::vector<std::string>& words) {
  Field field{.name = std::string(parameter.name), .depth = parameter.kind == Kind::matrix ? 2 : 1};
  for (const std::string& word : words) {
    const std::vector<std::string> row = items_in(word);
    if (parameter.kind == Kind::matrix) {
      if (field.elements.size() == 0) field.columns = row.size();
      if (row.size() != field.columns) throw std::domain_error(field.name + " has rows of unequal length");
    }
    for (const std::string& item : row) field.elements.add(item);
  }
  return field;
}

}  // namespace

std::vector<std::string> items_in(const std::string& word) {
  std::vector<std::string> items;
  std::istringstream row(word);
  for (std::string item; std::getline(row >> std::ws, item, ',');) items.push_back(item);
  return items;
}

std::string with_hyphens(std::string_view name) {
  std::string spelled(name);
  std::ranges::replace(spelled, '_', '-');
  return spelled;
}

Request request_of(const catalogue::Entry& entry, const Flags& flags) {
  Request request{{"function", entry.name}};
  for (const auto& [name, words] : flags) {
    if (words.empty()) continue;
    const auto parameter = std::ranges::find(entry.parameters, name, &catalogue::Parameter::name);
    const Kind kind = parameter == entry.parameters.end() ? Kind::real : parameter->kind;
    if (kind == Kind::list || kind == Kind::matrix) {
      request.push_back(list_field(*parameter, words));
      continue;
    }
    std::string word = words.front();
    if (kind == Kind::choice) std::ranges::replace(word, '-', '_');
    request.push_back({name, word});
  }
  return request;
}

std::string safe_text(const Scalar& value, Rounding rounding) {
  std::ostringstream text;
  text.precision(std::numeric_limits<double>::max_digits10);
  if (const auto* real = std::get_if<double>(&value)) {
    rounding == Rounding::up ? text << UpperBound{*real} : text << LowerBound{*real};
  } else {
    std::visit([&](const auto& exact) { text << exact; }, value);
  }
  return text.str();
}

void print_reply(std::ostream& out, const Reply& reply, const Flags& flags) {
  std::vector<catalogue::Wording> wordings;
  for (const auto& [name, words] : flags) {
    if (words.size() == 1) wordings.push_back({name, words.front()});
  }
  for (std::size_t i = 0; i < reply.values.size(); ++i) {
    const catalogue::Output& output = reply.entry->outputs[i];
    const std::string text = safe_text(reply.values[i], output.rounding);
    out << (i == 0 ? "" : " ") << text;
    // An output comes first, as it may share its name with a parameter.
    wordings.insert(wordings.begin(), {output.name, text});
  }
  out << '\n' << sentence(*reply.entry, wordings) << '\n';
  if (reply.witness.empty()) return;
  out << solver_of(*reply.entry)->witness << ':';
  for (const Scalar& element : reply.witness) out << ' ' << safe_text(element, Rounding::up);
  out << '\n';
}

void print_catalogue(std::ostream& out) {
  for (const catalogue::Entry& entry : catalogue::entries()) {
    std::string command = with_hyphens(entry.name);
    std::ranges::replace(command, '.', ' ');
    out << std::left << std::setw(34) << command;
    for (const std::string& name : parameter_names(entry)) {
      out << (name == "events" ? " [--events]" : " --" + with_hyphens(name));
    }
    out << '\n';
  }
}

}  // namespace tailbound::cli
