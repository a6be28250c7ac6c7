#include "log_mgf/program.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace tailbound::core {
namespace {

using Row = std::array<double, program_columns>;

double code_of(Operation operation) { return static_cast<int>(operation); }

/// Writes each distinct row once.
class Writer {
 public:
  explicit Writer(std::vector<double>& rows) : rows_(rows) {}

  void add(const Expression& node) { row_of_node_.emplace(identity_of(node), write_node(node)); }
  [[nodiscard]] double row_of(const Expression& node) const { return row_of_node_.at(identity_of(node)); }

 private:
  double write(const Row& row) {
    const auto [found, is_new] = written_.emplace(row, written_.size());
    if (is_new) rows_.insert(rows_.end(), row.begin(), row.end());
    return static_cast<double>(found->second);
  }

  double write_constant(double value) { return write({code_of(Operation::constant), value}); }

  /// One that no double holds becomes a sum of two.
  double write_integer(std::int64_t value) {
    const std::int64_t low = value % (std::int64_t{1} << 32);
    const double row = write_constant(static_cast<double>(low));
    return low == value
               ? row
               : write({code_of(Operation::add), row, write_constant(static_cast<double>(value - low))});
  }

  double write_node(const Expression& node) {
    if (node.operation() == Operation::integer) return write_integer(node.index());
    if (node.operation() == Operation::constant) return write_constant(std::bit_cast<double>(node.index()));
    const std::vector<Expression>& operands = node.operands();
    Row row{code_of(node.operation())};
    for (std::size_t i = 0; i < operands.size(); ++i) row.at(i + 1) = row_of(operands[i]);
    if (node.operation() == Operation::subtract && operands[0].operation() == Operation::expm1 &&
        row_of(operands[0].operands()[0]) == row[2]) {
      return write({exp_excess_code, row[2]});
    }
    return write(row);
  }

  std::vector<double>& rows_;
  std::map<Row, std::size_t> written_;
  std::unordered_map<const void*, double> row_of_node_;
};

}  // namespace

const void* identity_of(const Expression& node) { return &node.operands(); }

std::vector<Expression> nodes_of(const std::vector<Expression>& trees, std::size_t most) {
  std::vector<Expression> nodes;
  std::unordered_set<const void*> seen;
  // Each node on the way down, with the number of its operands that are done.
  std::vector<std::pair<const Expression*, std::size_t>> path;
  const auto enter = [&](const Expression& node) {
    if (!seen.insert(identity_of(node)).second) return;
    if (seen.size() > most)
      throw std::domain_error("log_mgf has more than " + std::to_string(most) +
                              " operations, which is the limit");
    path.emplace_back(&node, 0);
  };
  for (const Expression& tree : trees) {
    for (enter(tree); !path.empty();) {
      auto& [node, done] = path.back();
      if (done < node->operands().size()) {
        enter(node->operands()[done++]);
      } else {
        nodes.push_back(*node);
        path.pop_back();
      }
    }
  }
  return nodes;
}

Program compile(const std::vector<Expression>& trees) {
  Program program;
  Writer writer(program.rows);
  for (const Expression& node : nodes_of(trees, SIZE_MAX)) writer.add(node);
  for (const Expression& tree : trees) program.ends.push_back(static_cast<std::size_t>(writer.row_of(tree)));
  return program;
}

}  // namespace tailbound::core
