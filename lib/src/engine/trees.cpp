#include "engine/trees.hpp"

namespace tailbound::core {

std::vector<Branch> branches_of(std::span<const Parameter> parameters) {
  std::vector<Branch> branches(1);
  const auto split = [&](std::size_t word, std::int64_t first, const std::vector<std::string>& suffixes) {
    std::vector<Branch> finer;
    for (const Branch& branch : branches) {
      std::int64_t integer = first;
      for (const std::string& suffix : suffixes) {
        finer.push_back({branch.suffix + suffix, branch.source});
        finer.back().source.integers[word] = integer++;
      }
    }
    branches = finer;
  };
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const std::size_t word = word_offset(parameters, i);
    std::vector<std::string> choices;
    for (const std::string_view name : parameters[i].choices) choices.push_back("_" + std::string(name));
    if (!choices.empty()) split(word, 0, choices);
    if (parameters[i].kind == Kind::delta) split(word + 1, 0, {"", "_log"});
  }
  if (events_word(parameters) < catalogue::max_words) split(events_word(parameters), 1, {"", "_events"});
  return branches;
}

std::vector<std::string> word_names(std::span<const Parameter> parameters) {
  std::vector<std::string> names;
  for (const Parameter& parameter : parameters) {
    names.emplace_back(parameter.name);
    if (parameter.kind == Kind::delta) names.insert(names.end(), {"is_logarithm", "events"});
  }
  return names;
}

}  // namespace tailbound::core
