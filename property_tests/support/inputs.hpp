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

enum class Spread {
  /// Each parameter's typical range.
  ordinary,
  /// The whole exponent range, the ends of each domain, and values that meet one another.
  extreme,
};

/// The arguments of one call. Its lists stay in place when it moves.
struct Inputs {
  Inputs() = default;
  Inputs(Inputs&&) = default;
  Inputs& operator=(Inputs&&) = default;

  std::vector<catalogue::Word> words;
  std::list<std::pair<std::vector<double>, catalogue::List>> lists;

  [[nodiscard]] std::vector<catalogue::Argument> arguments() const;
};

/// Limits from data take a method, the data, and then the range that those must lie in.
bool takes_data(const catalogue::Entry& entry);

/// Each argument lies in its domain, but they need not meet the entry's requirement.
Inputs draw(const catalogue::Entry& entry, Spread spread, const Chance& chance);

/// A line for `tailbound batch`.
std::string request_text(const catalogue::Entry& entry, const std::vector<catalogue::Word>& words);

/// Calls that the entry accepts and that can form one batch: they share their choices, events and lists.
struct Table {
  Table(const catalogue::Entry& entry, Spread spread, const Chance& chance, std::size_t size);

  Inputs shared;
  /// Fewer than asked for if nearly all draws are refused.
  std::vector<std::vector<catalogue::Word>> rows;
  /// By word; empty for a shared one.
  std::vector<std::vector<catalogue::Word>> columns;

  [[nodiscard]] std::vector<catalogue::Argument> batch_arguments() const;
};

}  // namespace tailbound::testing
