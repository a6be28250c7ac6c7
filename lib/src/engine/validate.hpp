// Says what is wrong with a call. The fast path only declines, so every check is made here.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/implementation.hpp"

namespace tailbound::core {

/// Throws std::domain_error, saying what `name` is and what it must be.
[[noreturn]] void refuse(std::string_view name, const std::string& value, const std::string& allowed);

[[noreturn]] void refuse_argument_count(const Entry& entry, std::size_t count);
[[noreturn]] void refuse_column(const Entry& entry, std::size_t word, std::size_t length,
                                std::optional<std::size_t> size);

/// Throws std::domain_error unless there is an argument for each word, and each column has `size` elements. A
/// single call has no size, and takes no column.
inline void check_shapes(const Entry& entry, std::span<const Argument> arguments,
                         std::optional<std::size_t> size = std::nullopt) {
  if (arguments.size() != entry.implementation->word_count) refuse_argument_count(entry, arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].is_column && arguments[i].size != size) refuse_column(entry, i, arguments[i].size, size);
  }
}

/// Throws std::domain_error unless that many digits may be asked for.
void check_digits(Digits digits);

/// Throws std::domain_error unless each argument lies in its parameter's domain.
void check_domains(const Entry& entry, std::span<const Argument> arguments);

}  // namespace tailbound::core
