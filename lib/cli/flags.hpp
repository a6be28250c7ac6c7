// One function, called with flags and answered in words.
#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <tailbound/catalogue.hpp>
#include <vector>

#include "request.hpp"

namespace tailbound::cli {

/// The words typed after each flag, by the parameter's name.
using Flags = std::map<std::string, std::vector<std::string>>;

/// As commands and flags are spelled: sample_size becomes sample-size.
std::string with_hyphens(std::string_view name);

/// Commas separate the elements of a list or row.
std::vector<std::string> items_in(const std::string& word);

/// Every number in it is exact.
Request request_of(const catalogue::Entry& entry, const Flags& flags);

/// A result as text, rounded to the safe side.
std::string safe_text(const Scalar& value, Rounding rounding);

/// The result on one line, and its guarantee on the next.
void print_reply(std::ostream& out, const Reply& reply, const Flags& flags);

void print_catalogue(std::ostream& out);

}  // namespace tailbound::cli
