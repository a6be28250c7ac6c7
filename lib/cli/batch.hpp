// The JSON Lines protocol: one answer for each request, in order.
#pragma once

#include <cstddef>
#include <iosfwd>

namespace tailbound::cli {

constexpr std::size_t max_line_bytes = std::size_t{32} << 20;

void serve(std::istream& requests, std::ostream& replies);

}  // namespace tailbound::cli
