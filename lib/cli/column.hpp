// One column of a table, as spreadsheets and scripts write them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tailbound::cli {

constexpr std::size_t max_row_bytes = std::size_t{4} << 20;

/// A std::domain_error that it throws gets the line's number.
using CellVisitor = std::function<void(std::string_view cell)>;

struct ColumnReport {
  std::int64_t cells = 0;
  /// What was passed over, for the user to check.
  std::vector<std::string> notes;
};

/// Visits every cell below the header `name`; with no name, every line. A missing cell is an error.
ColumnReport read_column(const std::string& path, const std::string& name, const CellVisitor& visit,
                         std::size_t row_bytes = max_row_bytes);

}  // namespace tailbound::cli
