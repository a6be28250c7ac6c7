// What a reader of requests asks of an exact number. It spares that reader Boost's headers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tailbound/number.hpp>

namespace tailbound::core {

/// Nothing unless the number is an integer of 64 bits.
std::optional<std::int64_t> as_count(const Number& number);

/// The decimal digits of its numerator and its denominator together, or up to 2 more.
std::size_t digits_in(const Number& number);

}  // namespace tailbound::core
