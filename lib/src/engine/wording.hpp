// Arguments and domains, in the words of an error message.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/implementation.hpp"

namespace tailbound::core {

std::string shown(const Number& number);
std::string shown(const catalogue::Parameter& parameter, const Argument& argument);

/// Such as "a number in [0, 1]".
std::string a_number(const catalogue::Domain& domain);

/// "low is 1 and high is 0", for the parameters that `text` names.
std::string values_named_in(std::string_view text, const Entry& entry, std::span<const Argument> arguments);

}  // namespace tailbound::core
