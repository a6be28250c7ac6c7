// A formula's tree, evaluated in plain long double with one of its constants changed.
#pragma once

#include <set>
#include <span>
#include <string>
#include <tailbound/catalogue.hpp>
#include <tailbound/expression.hpp>
#include <vector>

namespace tailbound::testing {

class Formula {
 public:
  struct Node {
    Operation operation;
    std::int64_t index;
    std::vector<Node> operands;
    /// For a constant outside every condition: its name in `constants()`.
    const std::string* name;
  };

  Formula(const Expression& tree, const std::vector<std::string>& variables);
  Formula(const Formula&) = delete;
  Formula& operator=(const Formula&) = delete;

  /// Each is named by its place, such as "sqrt([2] * _)". Constants in like places change together.
  [[nodiscard]] const std::set<std::string>& constants() const { return constants_; }

  /// `numbers` holds the value of each word that is not a list. `changed` is an element of `constants()`.
  [[nodiscard]] long double value(std::span<const long double> numbers, const catalogue::Word* words,
                                  const std::string* changed, long double factor) const;

 private:
  std::set<std::string> constants_;
  Node root_;
};

}  // namespace tailbound::testing
