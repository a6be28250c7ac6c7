// The calls on which one row of the table is timed, as rows of words and as columns.
#pragma once

#include <array>
#include <cstddef>
#include <ctime>
#include <span>
#include <string_view>
#include <vector>

#include "table/draw.hpp"
#include "table/rows.hpp"

namespace tailbound::benchmarks {

constexpr std::array<std::string_view, 4> spread_names{"ordinary", "huge", "deep", "beyond"};

/// The CPU time that one pass over the inputs may take. Slow work is timed on fewer of them.
class Allowance {
 public:
  [[nodiscard]] bool is_spent() const { return std::clock() > end_; }

 private:
  std::clock_t end_ = std::clock() + CLOCKS_PER_SEC / 50;
};

class Workload {
 public:
  /// Holds the first draws that the function accepts, so none if it refuses them all.
  Workload(const Row& row, Spread spread, Side side);
  /// Whether the spread means anything for this row.
  static bool exists(const Row& row, Spread spread);

  [[nodiscard]] std::size_t size() const { return words_.size() / width(); }
  [[nodiscard]] std::size_t width() const { return draw_.words().size(); }
  [[nodiscard]] const catalogue::Word* call(std::size_t i) const { return words_.data() + i * width(); }
  /// By word. A word that never changes has an empty column, and a batch shares it.
  [[nodiscard]] std::vector<std::vector<catalogue::Word>> columns() const;

 private:
  /// Owns the lists.
  Draw draw_;
  std::vector<catalogue::Word> words_;
};

}  // namespace tailbound::benchmarks
