#include "table/workload.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace tailbound::benchmarks {

using catalogue::Word;

Workload::Workload(const Row& row, Spread spread, Side side) : draw_(row.entry, spread, side) {
  constexpr std::size_t most = 4000;
  const Allowance allowance;
  for (std::size_t draws = 1; draws <= 2 * most; ++draws) {
    draw_.next();
    row.rule(draw_);
    try {
      evaluate(row.entry, draw_.words().data());
    } catch (const std::domain_error&) {
      if (words_.empty() && draws >= 20) return;
      continue;
    }
    words_.insert(words_.end(), draw_.words().begin(), draw_.words().end());
    if (size() == most || (size() % 10 == 0 && allowance.is_spent())) return;
  }
}

bool Workload::exists(const Row& row, Spread spread) {
  Draw draw(row.entry, spread, Side::upper);
  draw.next();
  row.rule(draw);
  return spread == Spread::ordinary || draw.felt_spread();
}

std::vector<std::vector<Word>> Workload::columns() const {
  std::vector<std::vector<Word>> columns(width());
  for (std::size_t word = 0; word < width(); ++word) {
    std::vector<Word> column;
    for (std::size_t i = 0; i < size(); ++i) column.push_back(call(i)[word]);
    const auto bits = [](Word x) { return std::bit_cast<std::uint64_t>(x); };
    if (std::ranges::adjacent_find(column, std::not_equal_to(), bits) != column.end()) columns[word] = column;
  }
  return columns;
}

}  // namespace tailbound::benchmarks
