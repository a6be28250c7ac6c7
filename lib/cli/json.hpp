// Requests, replies and the catalogue as JSON.
#pragma once

#include <string>
#include <string_view>

#include "compare.hpp"
#include "request.hpp"

namespace tailbound::cli {

/// Throws std::domain_error unless the line is one object of numbers, strings, lists and lists of rows.
Request parse_request(std::string_view line);

std::string reply_json(const Reply& reply);
std::string error_json(std::string_view message);
std::string catalogue_json();
std::string comparison_json(const Comparison& comparison);

}  // namespace tailbound::cli
