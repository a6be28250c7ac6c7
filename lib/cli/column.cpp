#include "column.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <optional>
#include <stdexcept>
#include <utility>

#include "csv.hpp"
#include "engine/suggestion.hpp"
#include "number/text.hpp"

namespace tailbound::cli {
namespace {

constexpr std::int64_t max_header_line = 50;
constexpr std::size_t max_columns = 1'000'000;
constexpr std::array separators{',', ';', '\t', '|'};

struct Layout {
  char separator = CsvFile::no_separator;
  std::size_t width = 1;
  std::size_t column = 0;
};

constexpr auto is_empty = [](std::string_view cell) { return cell.empty(); };

/// A record has at least one cell.
inline bool is_blank(const Record& record) {
  return record.cells.front().empty() && std::ranges::all_of(record.cells, is_empty);
}

std::vector<std::string> names_in(const Record& record) {
  std::vector<std::string> names(record.cells.begin(), record.cells.end());
  for (std::string& name : names) boost::replace_all(name, "\"\"", "\"");
  return names;
}

/// Letter case decides only among names that differ in nothing else.
std::optional<std::size_t> position_of(const std::string& name, const Record& record) {
  const std::vector<std::string> names = names_in(record);
  const bool spelled_so = std::ranges::count(names, name) > 0;
  const auto matches = [&](const std::string& other) {
    return spelled_so ? other == name : boost::iequals(other, name);
  };
  if (std::ranges::count_if(names, matches) > 1)
    refuse_line(record.line, "several columns are named " + core::quoted(name));
  const auto found = std::ranges::find_if(names, matches);
  return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

[[noreturn]] void refuse_name(const std::string& name, const std::vector<std::string>& names,
                              std::int64_t line) {
  if (names.empty()) throw std::domain_error("the file has no header, so no column " + core::quoted(name));
  constexpr std::size_t max_shown = 20;
  std::string shown;
  for (std::size_t i = 0; i < std::min(names.size(), max_shown); ++i)
    shown += (i == 0 ? "" : ", ") + core::quoted(names[i]);
  throw std::domain_error("no column is named " + core::quoted(name) + "; line " + std::to_string(line) +
                          " has " + shown + (names.size() > max_shown ? ", ..." : "") +
                          core::suggestion(name, names));
}

/// The header is the first line that has the name, under the separator that gives it the most cells.
Layout find_header(CsvFile& file, const std::string& name, ColumnReport& report) {
  // Further down, a name such as "1" would match a value.
  const bool like_a_value = name.find_first_not_of("0123456789+-.") == std::string::npos;
  std::vector<std::string> widest;
  std::int64_t widest_line = 0;
  bool below_text = false;
  for (; !file.at_end() && file.record().line <= max_header_line && !(like_a_value && below_text);
       file.advance()) {
    std::optional<Layout> best;
    bool has_text = false;
    for (const char separator : separators) {
      const bool parsed = file.peek(separator);
      const Record& record = file.record();
      has_text = has_text || !parsed || !is_blank(record);
      if (!parsed || is_blank(record)) continue;
      const std::size_t width = record.cells.size();
      if (width > max_columns)
        refuse_line(record.line, "the row has more cells than the limit of " + std::to_string(max_columns));
      if (const auto column = position_of(name, record); column && (!best || best->width < width))
        best = Layout{width == 1 ? CsvFile::no_separator : separator, width, *column};
      if (widest.size() >= width) continue;
      widest = names_in(record);
      widest_line = record.line;
    }
    if (best) {
      if (below_text)
        report.notes.push_back("the header is on line " + std::to_string(file.record().line) +
                               "; the lines above it are not data");
      file.peek(best->separator);
      file.advance();
      return *best;
    }
    below_text = below_text || has_text;
  }
  refuse_name(name, widest, widest_line);
}

bool is_totals_row(const Record& record) {
  static constexpr std::array<std::string_view, 6> labels{"total", "totals",  "grand total",
                                                          "sum",   "average", "mean"};
  std::string_view label = *std::ranges::find_if_not(record.cells, is_empty);
  if (label.front() < 'A') return false;
  if (label.back() == ':') label.remove_suffix(1);
  const auto same_letter = [](char letter, char lower) { return (letter | ' ') == lower; };
  return std::ranges::any_of(
      labels, [&](std::string_view known) { return std::ranges::equal(label, known, same_letter); });
}

/// Reads the rows below the header.
class Rows {
 public:
  Rows(Layout layout, const CellVisitor& visit, ColumnReport& report)
      : layout_(layout), visit_(visit), report_(report) {}

  void add(const Record& record) {
    // In a single column, "" is how scripts write a missing value.
    if (is_blank(record) && !(layout_.width == 1 && record.has_quotes)) {
      if (blank_run_++ == 0 && blank_rows_ == 0) first_blank_line_ = record.line;
      return;
    }
    blank_rows_ += std::exchange(blank_run_, 0);
    if (blank_rows_ > 0 && layout_.width == 1)
      refuse_line(first_blank_line_, "the value is missing; delete the line if it is only a gap");
    if (record.cells.size() != layout_.width) {
      refuse_line(record.line, "the row has " + std::to_string(record.cells.size()) +
                                   " cells, but the header has " + std::to_string(layout_.width));
    }
    const std::string_view cell = record.cells[layout_.column];
    if (cell.empty()) refuse_line(record.line, "the value is missing");
    const bool labelled = layout_.width > 1 && is_totals_row(record);
    totals_line_ = labelled && labelled_rows_++ == 0 ? record.line : 0;
    try {
      visit_(cell);
    } catch (const std::domain_error& error) {
      refuse_line(record.line,
                  error.what() + std::string(totals_line_ != 0 ? "; delete the row if it holds totals" : ""));
    }
    ++report_.cells;
  }

  void finish() {
    if (totals_line_ != 0)
      refuse_line(totals_line_,
                  "the last row seems to hold totals; delete it, or change its label if it is data");
    if (report_.cells == 0) throw std::domain_error("data is empty: the file has no values");
    if (blank_rows_ == 0) return;
    report_.notes.push_back("empty rows are not data; the table has " + std::to_string(blank_rows_) +
                            ", the first on line " + std::to_string(first_blank_line_));
  }

 private:
  Layout layout_;
  const CellVisitor& visit_;
  ColumnReport& report_;
  /// Blank rows count once a value follows them.
  std::int64_t blank_run_ = 0;
  std::int64_t blank_rows_ = 0;
  std::int64_t first_blank_line_ = 0;
  std::int64_t labelled_rows_ = 0;
  /// The latest row's line, if it is the only one so far with a label such as "Total".
  std::int64_t totals_line_ = 0;
};

}  // namespace

ColumnReport read_column(const std::string& path, const std::string& name, const CellVisitor& visit,
                         std::size_t row_bytes) {
  ColumnReport report;
  CsvFile file(path, row_bytes);
  if (file.at_end()) throw std::domain_error("data is empty: the file has no text");
  const Layout layout = name.empty() ? Layout{} : find_header(file, name, report);
  Rows rows(layout, visit, report);
  for (; !file.at_end(); file.advance()) {
    if (!file.peek(layout.separator))
      refuse_line(file.record().line, "a quote is not closed, or text follows a closing quote");
    rows.add(file.record());
  }
  rows.finish();
  return report;
}

}  // namespace tailbound::cli
