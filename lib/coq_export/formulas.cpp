// Writes the tree of every formula as Coq, one file a page, into the directory given.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <map>
#include <string>

#include "engine/registry.hpp"

namespace tailbound {
namespace {

std::string constructor_of(Operation operation) {
  switch (operation) {
    case Operation::integer:
      return "Int";
    case Operation::constant:
      throw std::logic_error("a formula holds a floating literal");
    case Operation::expm1:
      return "Expm1";
    case Operation::log_normal_tail:
      return "LogNormalTail";
    case Operation::variable:
      return "Var";
    case Operation::element:
      return "Element";
    case Operation::unknown:
      return "Unknown";
    case Operation::infinity:
      return "Infinity";
    case Operation::ln2:
      return "Ln2";
    case Operation::pi:
      return "Pi";
    case Operation::add:
      return "Add";
    case Operation::subtract:
      return "Sub";
    case Operation::multiply:
      return "Mul";
    case Operation::divide:
      return "Div";
    case Operation::negate:
      return "Neg";
    case Operation::abs:
      return "Abs";
    case Operation::positive_part:
      return "Pos";
    case Operation::min:
      return "Min";
    case Operation::max:
      return "Max";
    case Operation::square:
      return "Square";
    case Operation::sqrt:
      return "Sqrt";
    case Operation::exp:
      return "Exp";
    case Operation::log:
      return "Log";
    case Operation::log1p:
      return "Log1p";
    case Operation::bennett_h:
      return "HAbove";
    case Operation::bennett_h_below:
      return "HBelow";
    case Operation::select:
      return "Select";
    case Operation::less:
      return "Less";
    case Operation::less_equal:
      return "LessEqual";
    case Operation::both:
      return "Both";
    case Operation::either:
      return "Either";
    case Operation::opposite:
      return "Opposite";
    case Operation::sum:
      return "Sum";
    case Operation::largest:
      return "Largest";
    case Operation::all:
      return "All";
    case Operation::root:
      return "Root";
  }
  return {};
}

bool has_index(Operation operation) {
  using enum Operation;
  return std::ranges::count(std::array{integer, variable, element, sum, largest, all}, operation) != 0;
}

std::string term(const Expression& tree) {
  std::string text = constructor_of(tree.operation());
  if (has_index(tree.operation())) {
    const std::string index = std::to_string(tree.index());
    text += tree.index() < 0 ? " (" + index + ")" : " " + index;
  }
  for (const Expression& operand : tree.operands()) text += " " + term(operand);
  return text.find(' ') == std::string::npos ? text : "(" + text + ")";
}

/// docs/bounds/kearns_saul.md becomes KearnsSaul.
std::string module_of(const catalogue::Entry& entry) {
  std::string name;
  bool starts_word = true;
  for (const char letter : std::filesystem::path(entry.page).stem().string()) {
    if (letter != '_') name += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
    starts_word = letter == '_';
  }
  return name;
}

std::string list_of(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += "\n    " + item + " ::";
  return text + " nil";
}

/// What validation demands of each number and list. A limit that is no small integer is left out, which can
/// only widen the domain that a theorem must cover.
std::vector<std::string> limits_of(const catalogue::Entry& entry) {
  using enum catalogue::Kind;
  std::vector<std::string> limits;
  std::int64_t word = 0;
  for (const catalogue::Parameter& parameter : entry.parameters) {
    const Expression x(parameter.kind == list ? Operation::element : Operation::variable, {}, word);
    const auto add = [&](double limit, bool is_least, bool open) {
      if (std::abs(limit) > std::numeric_limits<int>::max() || limit != std::trunc(limit)) return;
      const Expression end(static_cast<int>(limit));
      const Expression& lesser = is_least ? end : x;
      const Expression& greater = is_least ? x : end;
      const Expression test = (open ? lesser < greater : lesser <= greater).tree();
      limits.push_back(term(parameter.kind == list ? Expression(Operation::all, {test}, word) : test));
    };
    if (parameter.kind == real || parameter.kind == count || parameter.kind == list) {
      add(parameter.domain.least, true, parameter.domain.open_least);
      add(parameter.domain.most, false, parameter.domain.open_most);
    }
    word += static_cast<std::int64_t>(parameter.words());
  }
  return limits;
}

/// One `formula` record an output. A family's own record has its domain, and no branches.
std::string records_of(const catalogue::Entry& entry, const std::string& stem,
                       const std::vector<core::NamedTree>& trees) {
  const bool is_family = entry.name == stem;
  std::string text;
  for (const catalogue::Output& output : entry.outputs) {
    const std::string prefix = entry.outputs.size() > 1 ? "_" + std::string(output.name) : "";
    std::vector<std::string> domain = limits_of(entry);
    std::vector<std::string> branches;
    for (const core::NamedTree& named : trees) {
      if (named.name == "_requirement") {
        domain.push_back(stem + named.name);
      } else if (!is_family && named.name.starts_with(prefix)) {
        branches.push_back(stem + named.name);
      }
    }
    text.append("Definition ").append(stem).append(prefix).append("_formula := {|\n");
    text += "  domain :=" + list_of(domain) + ";\n  branches :=" + list_of(branches) + " |}.\n";
  }
  return text;
}

std::string definitions_of(const catalogue::Entry& entry) {
  std::string stem = entry.name;
  std::ranges::replace(stem, '.', '_');
  std::string text;
  std::vector<std::string> variables;
  const std::vector<core::NamedTree> trees = entry.implementation->trees(entry.implementation->variant);
  for (const core::NamedTree& named : trees) {
    if (std::exchange(variables, named.variables) != named.variables) {
      text += "\n(*";
      for (std::size_t i = 0; i < variables.size(); ++i) text += " " + std::to_string(i) + ":" + variables[i];
      text += " *)\n";
    }
    text += "Definition " + stem + named.name + " :=\n  " + term(named.tree) + ".\n";
  }
  return text + records_of(entry, stem, trees);
}

void write_modules(const std::filesystem::path& directory) {
  std::map<std::string, std::string> modules;
  for (const auto entries : {core::families(), catalogue::entries()}) {
    for (const catalogue::Entry& entry : entries) {
      if (entry.implementation->trees != nullptr) modules[module_of(entry)] += definitions_of(entry);
    }
  }
  for (const auto& [name, definitions] : modules) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(directory / (name + ".v"));
    file << "(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)\n"
         << "From Coq Require Import ZArith.\nFrom Tailbound Require Import Formula.Syntax.\nLocal Open "
            "Scope list_scope.\n"
         << definitions;
  }
}

}  // namespace
}  // namespace tailbound

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("give the directory to write into");
  tailbound::write_modules(argv[1]);
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
