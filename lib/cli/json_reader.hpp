// A request from a line of JSON.
#pragma once

#include <string_view>

#include "request.hpp"

namespace tailbound::cli {

/// Throws std::domain_error unless the line is one object of numbers, strings, lists and lists of rows.
Request parse_request(std::string_view line);

}  // namespace tailbound::cli
