// Says what is wrong with a call. The fast path only declines, so every check is made here.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/implementation.hpp"

namespace tailbound::core {

/// Throws std::domain_error, saying what `name` is and what it must be.
[[noreturn]] void refuse(std::string_view name, const std::string& value, const std::string& allowed);

/// Throws std::domain_error unless there is an argument for each word, and each column has `size` elements.
void check_batch(const Entry& entry, std::span<const Argument> arguments, std::size_t size);
/// The same, where no argument may be a column.
void check_single_call(const Entry& entry, std::span<const Argument> arguments);

/// Throws std::domain_error unless that many digits may be asked for.
void check_digits(Digits digits);

/// Throws std::domain_error unless each argument lies in its parameter's domain.
void check_domains(const Entry& entry, std::span<const Argument> arguments);

}  // namespace tailbound::core
