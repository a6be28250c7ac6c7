// The JSON Lines protocol: one answer for each request, in order.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

namespace tailbound::cli {

constexpr std::size_t max_line_bytes = std::size_t{32} << 20;

/// The answer or the error, as JSON.
std::string reply_to(std::string_view line);

void serve(std::istream& requests, std::ostream& replies);

}  // namespace tailbound::cli
