// Data files, against a naive reader that holds the whole text and adds rationals.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "column.hpp"
#include "data/unit_scale.hpp"
#include "decimals.hpp"
#include "target.hpp"

namespace tailbound::fuzz {
namespace {

using Cells = std::vector<std::string>;
constexpr auto nowhere = std::string::npos;

std::string stripped(const std::string& cell) {
  const std::size_t first = cell.find_first_not_of(" \t");
  return first == nowhere ? "" : cell.substr(first, cell.find_last_not_of(" \t") + 1 - first);
}

/// Without the rows that are blank.
std::vector<Cells> rows_of(std::string_view text, char separator) {
  std::vector<Cells> rows;
  Cells row;
  std::string cell;
  bool in_quotes = false;
  bool is_quoted = false;
  for (const char letter : std::string(text) + '\n') {
    if (letter == '"' && (is_quoted || cell.find_first_not_of(' ') == nowhere)) {
      if (is_quoted && !in_quotes) cell += "\"\"";
      in_quotes = !in_quotes;
      is_quoted = true;
    } else if (in_quotes || (letter != separator && letter != '\n' && letter != '\r')) {
      cell += letter;
    } else {
      row.push_back(stripped(std::exchange(cell, "")));
      is_quoted = false;
      if (letter == separator) continue;
      if (std::ranges::count(row, "") != std::ssize(row)) rows.push_back(row);
      row.clear();
    }
  }
  return rows;
}

bool is_column(const Cells& cells, const std::vector<Cells>& rows, std::size_t column) {
  return std::ranges::equal(cells, rows, [&](const std::string& cell, const Cells& row) {
    return row.size() == rows.front().size() && column < row.size() && row[column] == cell;
  });
}

/// Whether some line, with some separator, is a header "x" with just these cells below it.
bool is_named_column(const Cells& cells, std::string_view text) {
  for (std::size_t start = 0; start < text.size();
       start = std::min(text.find_first_of("\r\n", start), text.size()) + 1) {
    for (const char separator : {',', ';', '\t', '|', '\0'}) {
      std::vector<Cells> rows = rows_of(text.substr(start), separator);
      if (rows.size() < 2 || rows[0].size() != rows[1].size()) continue;
      const Cells header = rows.front();
      rows.erase(rows.begin());
      for (std::size_t i = 0; i < header.size(); ++i) {
        if ((header[i] == "x" || header[i] == "X") && is_column(cells, rows, i)) return true;
      }
    }
  }
  return false;
}

struct Reading {
  Cells cells;
  std::optional<std::string> refusal;
};

Reading read(std::string_view text, const std::string& name, std::size_t row_bytes) {
  static std::FILE* const scratch = std::tmpfile();
  const int descriptor = fileno(scratch);
  require(pwrite(descriptor, text.data(), text.size(), 0) == std::ssize(text) &&
              ftruncate(descriptor, std::ssize(text)) == 0 && lseek(descriptor, 0, SEEK_SET) == 0,
          "the scratch file is written");
  Reading reading;
  reading.refusal = refusal_by([&] {
    cli::read_column(
        "/dev/fd/" + std::to_string(descriptor), name,
        [&](std::string_view cell) { reading.cells.emplace_back(cell); }, row_bytes);
  });
  return reading;
}

std::optional<Rational> decimal_in(std::string cell, char point) {
  if (cell.find_first_of(point == '.' ? "/^," : "/^.") != nowhere) return std::nullopt;
  std::ranges::replace(cell, point, '.');
  const std::size_t mark = cell.find_first_of("eE");
  if (cell.size() > 1000 || (mark != nowhere && std::abs(std::strtod(&cell[mark + 1], nullptr)) > 1000))
    return std::nullopt;
  Rational value;
  return refusal_by([&] { value = to_rational(Number(cell)); }) ? std::nullopt : std::optional(value);
}

void check_values(const Cells& cells, const core::ExactRange& range, char point, bool ends_only) {
  cli::Decimals decimals(range, point, ends_only);
  core::Totals expected;
  for (const std::string& cell : cells) {
    const std::optional<Rational> value = decimal_in(cell, point);
    const bool refused = refusal_by([&] { decimals.add_to_totals(cell); }).has_value();
    if (!value || *value < range.low || range.high < *value ||
        (ends_only && *value != range.low && *value != range.high)) {
      require(refused, "this is refused: " + cell);
      continue;
    }
    require(!refused, "this is accepted: " + cell);
    require(abs(Rational(decimals.to_unit(cell)) - range.to_unit(*value)) <= Rational(core::rescaling_error),
            "this keeps its place in the range: " + cell);
    ++expected.count;
    expected.sum += *value;
    expected.squares += *value * *value;
  }
  const core::Totals totals = decimals.totals();
  require(totals.count == expected.count && totals.sum == expected.sum && totals.squares == expected.squares,
          "the totals are exact");
}

/// The first byte chooses the flags, and the second the size of a small buffer.
bool check(std::string_view input) {
  if (input.size() < 2) return false;
  const auto has_bit = [&](int bit) { return ((static_cast<unsigned char>(input[0]) >> bit) & 1U) != 0; };
  const std::string name = has_bit(0) ? "x" : "";
  std::string_view text = input.substr(2);
  const Reading whole = read(text, name, text.size() + 8);
  const Reading in_parts = read(text, name, 8 + static_cast<unsigned char>(input[1]));
  if (!in_parts.refusal)
    require(!whole.refusal && in_parts.cells == whole.cells, "the buffer's size changes nothing");
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (!whole.refusal) {
    require(
        name.empty() ? is_column(whole.cells, rows_of(text, '\0'), 0) : is_named_column(whole.cells, text),
        "the naive reader finds the same cells");
  }
  static const std::array<std::array<const char*, 2>, 4> ends{
      {{"0", "1"}, {"-1/3", "7"}, {"-1e400", "1e400"}, {"0.1", "0.1000000000000000000000000007"}}};
  const auto& [low, high] = ends.at((has_bit(1) ? 1 : 0) + (has_bit(2) ? 2 : 0));
  check_values(whole.cells, {to_rational(Number(low)), to_rational(Number(high))}, has_bit(3) ? ',' : '.',
               has_bit(4));
  return !whole.refusal;
}

std::vector<std::string> seeds() {
  return {"  0.5\n1\n0\n.25e-1\n+1.000000000000000000000000\n0.18446744073709551616\n\n",
          "#\x18\xEF\xBB\xBFSurvey\r\n\r\nname,x\r\n\"Doe, \"\"J\"\"\r\nJr\", -0.25 \r\n",
          "# name,x\r\na,1\r\n,\r\nb,\"6.999999999999999999999\"\r\n",
          "! \x1b\n1\n",
          "+ id;X\r1;0,5\r2;-1,5E-3\rTotal;3\r4;7",
          "%0x\ty\n-1e400\t1\n123456789012345678901234567890e-1000\t2\n1e1001\t3\n18446744073709551615\t4\n",
          "'@a|x\n|0.1\n|0.1000000000000000000000000003\n|0.1000000000000000000000000008\n",
          "1 x\n0\n1\n1.0\n0.5\n\"\"\n"};
}

}  // namespace

const Target file{"file", seeds, check};

}  // namespace tailbound::fuzz
