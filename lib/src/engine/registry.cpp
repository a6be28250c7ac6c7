#include "engine/registry.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "contents.hpp"
#include "engine/entries.hpp"
#include "engine/solvers.hpp"
#include "engine/suggestion.hpp"
#include "number/text.hpp"

namespace tailbound::core {

#define TAILBOUND_DECLARE(group) \
  template <>                    \
  std::vector<Entry> entries_of<group>();
TAILBOUND_FOR_EACH_GROUP(TAILBOUND_DECLARE)

namespace {

struct Registry {
  std::vector<Entry> functions;
  std::vector<Entry> families;

  Registry() {
#define TAILBOUND_ADD(group) add(entries_of<group>());
    TAILBOUND_FOR_EACH_GROUP(TAILBOUND_ADD)
    add(solver_entries());
    std::ranges::sort(functions, {}, &Entry::name);
    std::ranges::sort(families, {}, &Entry::name);
  }

  void add(std::vector<Entry> entries) {
    for (Entry& entry : entries) {
      (entry.name.find('.') == std::string::npos ? families : functions).push_back(std::move(entry));
    }
  }
};

/// Never destroyed, so that static destructors and detached threads may still call the library.
const Registry& registry() {
  static const auto* const instance = new Registry;
  return *instance;
}

/// The table has a line "function theorem" for each function that is proved.
std::string_view theorem_of(const std::string& function) {
  const std::string_view table = theorem_table;
  const std::size_t line = table.find("\n" + function + " ");
  if (line == std::string_view::npos) return {};
  const std::string_view rest = table.substr(line + function.size() + 2);
  return rest.substr(0, rest.find('\n'));
}

}  // namespace

Entry make_entry(const Description& description, std::span<const Parameter> parameters,
                 std::span<const Output> outputs, const Variant* variant,
                 const catalogue::Implementation& implementation) {
  static auto& implementations = *new std::deque<catalogue::Implementation>;
  Entry entry{.name = std::string(description.name),
              .parameters = parameters,
              .outputs = outputs,
              .formula = std::string(description.formula),
              .guarantee = std::string(description.guarantee),
              .hypotheses = description.hypotheses,
              .requirement = description.requirement,
              .page = "docs/bounds/" + std::string(description.page) + ".md",
              .theorem = {},
              .implementation = &implementations.emplace_back(implementation)};
  if (variant != nullptr && !variant->name.empty()) {
    const bool by_rate = entry.formula.starts_with("I = ") && variant->name != "rate";
    entry.name += "." + std::string(variant->name);
    entry.formula =
        std::string(variant->formula) + ", where " + (by_rate ? "B = exp(-n I) and " : "") + entry.formula;
    entry.guarantee = variant->guarantee;
  }
  entry.theorem = theorem_of(entry.name);
  return entry;
}

std::span<const Entry> families() { return registry().families; }

const Entry* try_find(std::string_view name) {
  const std::vector<Entry>& functions = registry().functions;
  const auto found = std::ranges::lower_bound(functions, name, std::less<>(), &Entry::name);
  return found != functions.end() && found->name == name ? &*found : nullptr;
}

}  // namespace tailbound::core

namespace tailbound::catalogue {

std::span<const Entry> entries() { return core::registry().functions; }

const Entry& find(std::string_view name) {
  if (const Entry* entry = core::try_find(name)) return *entry;
  std::vector<std::string> names;
  for (const Entry& entry : entries()) names.push_back(entry.name);
  throw std::domain_error("unknown function " + core::quoted(name) + core::suggestion(name, names));
}

}  // namespace tailbound::catalogue
