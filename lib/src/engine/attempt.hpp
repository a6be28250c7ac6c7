// Makes a result of an enclosure, if that is narrow enough.
#pragma once

#include <optional>
#include <span>

#include "engine/implementation.hpp"

namespace tailbound::core {

/// One output of one pass of the precision loop.
struct Attempt {
  const Entry& entry;
  std::span<const Argument> arguments;
  const catalogue::Output& output;
  const Precise& value;
  bool is_last;
};

/// Nothing asks for another pass. Both throw std::domain_error for a result past a limit.
std::optional<Word> to_word(const Attempt& attempt);
std::optional<Decimal> to_decimal(const Attempt& attempt, int digits);

}  // namespace tailbound::core
