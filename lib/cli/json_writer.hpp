// Replies, errors and the catalogue as JSON.
#pragma once

#include <string>
#include <string_view>

#include "compare.hpp"
#include "request.hpp"

namespace tailbound::cli {

std::string reply_json(const Reply& reply);
std::string error_json(std::string_view message);
std::string catalogue_json();
std::string comparison_json(const Comparison& comparison);

}  // namespace tailbound::cli
