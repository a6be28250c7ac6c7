// Draws arguments for any catalogue entry from its parameters, for tests and benchmarks.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <tailbound/catalogue.hpp>
#include <vector>

namespace tailbound::testing {

/// Gives numbers that are uniform in [0, 1].
using Chance = std::function<double()>;
Chance seeded_chance(std::uint64_t seed);
/// An index below `size`.
std::size_t pick(const Chance& chance, std::size_t size);

/// The words of one call.
using Row = std::vector<catalogue::Word>;
std::vector<catalogue::Argument> arguments_of(const Row& row);

enum class Spread {
  /// Each parameter's typical range.
  ordinary,
  /// The whole exponent range, the ends of each domain, and values that meet one another.
  extreme,
  /// Small counts and short binary fractions, which make exact ties.
  round,
};

/// The arguments of one call. Its lists stay in place when it moves.
struct Inputs {
  Inputs() = default;
  Inputs(Inputs&&) = default;
  Inputs& operator=(Inputs&&) = default;

  Row words;
  std::list<std::pair<std::vector<double>, catalogue::List>> lists;

  [[nodiscard]] std::vector<catalogue::Argument> arguments() const { return arguments_of(words); }
};

/// Limits from data take a method, the data, and then the range that those must lie in.
bool takes_data(const catalogue::Entry& entry);

/// Each argument lies in its domain, but they need not meet the entry's requirement.
Inputs draw(const catalogue::Entry& entry, Spread spread, const Chance& chance);

/// A line for `tailbound batch`.
std::string request_text(const catalogue::Entry& entry, const Row& words);

/// Calls that can form one batch: they share their choices, events and lists.
struct Table {
  /// No rows yet.
  Table(const catalogue::Entry& entry, Inputs shared_inputs);
  /// Rows that the entry accepts; fewer than asked for if nearly all draws are refused.
  Table(const catalogue::Entry& entry, Spread spread, const Chance& chance, std::size_t size);

  /// A row that could be added.
  [[nodiscard]] Row draw_row(const catalogue::Entry& entry, Spread spread, const Chance& chance) const;
  void add(Row row);
  [[nodiscard]] std::vector<catalogue::Argument> batch_arguments() const;

  Inputs shared;
  /// The words that differ from row to row.
  std::vector<std::size_t> varying;
  std::vector<Row> rows;
  /// By word; empty for a shared one.
  std::vector<Row> columns;
};

}  // namespace tailbound::testing
