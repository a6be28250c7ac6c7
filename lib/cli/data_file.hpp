// The limits for a mean, with their data from a file.
#pragma once

#include <string>
#include <tailbound/catalogue.hpp>

#include "flags.hpp"

namespace tailbound::cli {

struct DataFile {
  /// "-" is standard input.
  std::string path;
  /// Empty for one number a line.
  std::string column;
  bool decimal_comma = false;
};

/// Answers mean.upper_limit, mean.lower_limit or mean.interval, and leaves a description of the data in
/// `flags`. Notes on what was passed over go to standard error.
Reply answer_from_file(const catalogue::Entry& entry, Flags& flags, const DataFile& file);

}  // namespace tailbound::cli
