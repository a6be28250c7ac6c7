// An expression under the name by which the proofs know it.
#pragma once

#include <string>
#include <tailbound/expression.hpp>
#include <vector>

namespace tailbound::core {

struct NamedTree {
  std::string name;
  /// The names of the variables, by their index.
  std::vector<std::string> variables;
  Expression tree;
};

}  // namespace tailbound::core
