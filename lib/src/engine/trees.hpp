// Runs a formula on Expression, to get the trees that the proofs are about.
#pragma once

#include <array>
#include <string>
#include <tailbound/expression.hpp>
#include <vector>

#include "engine/call.hpp"
#include "engine/implementation.hpp"

namespace tailbound::core {

/// Variable i is word i of the call. The plain integers choose among a formula's branches.
struct TreeSource {
  std::array<std::int64_t, catalogue::max_words> integers{};

  static Expression variable(std::size_t word) {
    return {Operation::variable, {}, static_cast<std::int64_t>(word)};
  }
  static Expression real(std::size_t word, const catalogue::Domain& /*domain*/) { return variable(word); }
  static Expression count(std::size_t word, const catalogue::Domain& /*domain*/) { return variable(word); }
  static std::array<Expression, 2> delta(std::size_t word, bool /*is_logarithm*/,
                                         const catalogue::Domain& /*domain*/,
                                         const catalogue::Domain& /*log_domain*/) {
    return {variable(word), variable(word)};
  }
  static Expression events(std::size_t word) { return variable(word); }
  static Values<Expression> list(std::size_t word, const catalogue::Domain& /*domain*/) {
    return {static_cast<std::int64_t>(word)};
  }
  [[nodiscard]] std::int64_t integer(std::size_t word) const { return integers[word]; }
};

/// One of the branches that the plain integers choose, such as "_both_events".
struct Branch {
  std::string suffix;
  TreeSource source;
};

std::vector<Branch> branches_of(std::span<const Parameter> parameters);
std::vector<std::string> word_names(std::span<const Parameter> parameters);

/// The parts in which a family states one side. Its parameters come first among the variables.
template <class Family, class OneSide, class... Ps>
void add_parts(std::vector<NamedTree>& trees, const std::string& side, const Ps&... ps) {
  const Expression x = TreeSource::variable(Family::parameters.size());
  const Expression y = TreeSource::variable(Family::parameters.size() + 1);
  const auto add = [&](const char* part, const std::vector<std::string>& own, const Expression& tree) {
    std::vector<std::string> variables = word_names(Family::parameters);
    variables.insert(variables.end(), own.begin(), own.end());
    trees.push_back({side + "_" + part, variables, tree});
  };
  if constexpr (requires { OneSide::impossible(x, ps...); }) {
    add("impossible", {"epsilon"}, OneSide::impossible(x, ps...).tree());
  }
  if constexpr (ByRate<OneSide>) {
    add("rate_part", {"epsilon"}, OneSide::rate(x, ps...));
    add("deviation", {"level"}, OneSide::deviation(x, ps...));
  } else {
    const char* risk = AsItIs<OneSide> ? "delta" : "log_inverse_delta";
    if constexpr (AsItIs<OneSide>) {
      add("bound", {"n", "epsilon"}, OneSide::bound(x, y, ps...));
    } else {
      add("log_bound", {"n", "epsilon"}, OneSide::log_bound(x, y, ps...));
    }
    add("radius_part", {"n", risk}, OneSide::radius(x, y, ps...));
    add("size", {"epsilon", risk}, OneSide::size(x, y, ps...));
  }
}

template <class Family, class... Ps>
void add_family(std::vector<NamedTree>& trees, const Ps&... ps) {
  trees.push_back({"_constant", word_names(Family::parameters),
                   SidesOf<Family>::Above::template constant<Expression>(ps...).tree()});
  if constexpr (Asymmetric<Family>) {
    add_parts<Family, typename Family::Above>(trees, "_above", ps...);
    add_parts<Family, typename Family::Below>(trees, "_below", ps...);
  } else {
    add_parts<Family, Family>(trees, "", ps...);
  }
}

/// Names are suffixes for the entry's name. A family's own entry gives its parts, and a reading each branch.
template <class F>
std::vector<NamedTree> trees_of(int variant) {
  std::vector<NamedTree> trees;
  const std::vector<std::string> variables = word_names(F::parameters);
  for (Branch& branch : branches_of(F::parameters)) {
    with_arguments<F>(branch.source, union_of<F, Expression>(branch.source), [&](const auto&... args) {
      if constexpr (HasRequirement<F> && (IsCheck<F> || SingleFormula<F>)) {
        if (trees.empty())
          trees.push_back({"_requirement", variables, F::template holds<Expression>(args...).tree()});
      }
      if constexpr (IsCheck<F>) {
        with_prepared<F, Expression>([&](const auto&... ps) { add_family<typename F::Of>(trees, ps...); },
                                     args...);
      } else {
        const auto results = values<F, Expression>(variant, args...);
        for (std::size_t i = 0; i < results.size(); ++i) {
          const std::string output =
              results.size() > 1 ? "_" + std::string(outputs_of<F>(variant)[i].name) : "";
          trees.push_back({output + branch.suffix, variables, results[i]});
        }
      }
    });
  }
  return trees;
}

}  // namespace tailbound::core
