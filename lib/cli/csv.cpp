#include "csv.hpp"

#include <algorithm>
#include <array>
#include <boost/spirit/home/x3.hpp>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "number/text.hpp"

namespace tailbound::cli {
namespace {

namespace x3 = boost::spirit::x3;

[[noreturn]] void cannot_read(const std::string& path) {
  const std::error_code cause(errno, std::generic_category());
  throw std::system_error(cause, "cannot read " + core::quoted(path));
}

int leave_open(std::FILE* /*file*/) { return 0; }

void refuse_other_formats(std::string_view start) {
  static constexpr std::array<std::array<std::string_view, 2>, 5> signatures{{
      {"\xFF\xFE", "UTF-16 text; save it as CSV in UTF-8"},
      {"\xFE\xFF", "UTF-16 text; save it as CSV in UTF-8"},
      {"PK\x03\x04", "a workbook or a zip archive; save the sheet as CSV"},
      {"\xD0\xCF\x11\xE0", "an Excel workbook; save the sheet as CSV"},
      {"\x1F\x8B", "compressed; unpack it into a pipe, and read that with --file -"},
  }};
  for (const auto& [signature, cause] : signatures) {
    if (start.starts_with(signature)) throw std::domain_error("the file is " + std::string(cause));
  }
}

std::string_view trimmed(const char* first, const char* last) {
  while (first != last && (*first == ' ' || *first == '\t')) ++first;
  while (first != last && (last[-1] == ' ' || last[-1] == '\t')) --last;
  return {first, static_cast<std::size_t>(last - first)};
}

std::int64_t line_ends_in(const char* first, const char* last) {
  std::int64_t count = 0;
  for (char previous = 0; first != last; previous = *first++)
    count += *first == '\r' || (*first == '\n' && previous != '\r') ? 1 : 0;
  return count;
}

/// RFC 4180, with any separator and any line end, and with spaces allowed around quotes.
auto record_grammar(char separator, Record& record) {
  const auto keep = [&record](auto& context) {
    const std::string_view cell = trimmed(x3::_attr(context).begin(), x3::_attr(context).end());
    record.cells.emplace_back(cell.data(), cell.size());
  };
  const auto keep_quoted = [&record, keep](auto& context) {
    keep(context);
    record.has_quotes = true;
    record.lines += line_ends_in(x3::_attr(context).begin(), x3::_attr(context).end());
  };
  const auto spaces = *x3::lit(' ');
  const auto quoted = '"' >> x3::raw[*(~x3::char_('"') | "\"\"")][keep_quoted] >> '"' >> spaces;
  const auto bare = !x3::lit('"') >> x3::raw[*(x3::char_ - separator - '\n' - '\r')][keep];
  return (spaces >> (quoted | bare)) % separator >> (x3::lit('\n') | x3::eol | x3::eoi);
}

}  // namespace

struct CsvFile::Grammar {
  char separator;
  decltype(record_grammar(',', std::declval<Record&>())) parser;
};

void refuse_line(std::int64_t line, const std::string& cause) {
  throw std::domain_error("line " + std::to_string(line) + ": " + cause);
}

CsvFile::CsvFile(const std::string& path, std::size_t record_bytes)
    : path_(path), file_(stdin, leave_open), progress_(path), buffer_(record_bytes) {
  if (path != "-") file_ = {std::fopen(path.c_str(), "rb"), std::fclose};
  if (!file_) cannot_read(path);
  refill();
  refuse_other_formats(unread_);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (unread_.starts_with(byte_order_mark)) unread_.remove_prefix(byte_order_mark.size());
}

CsvFile::~CsvFile() = default;

bool CsvFile::peek(char separator) {
  // A record that reaches the end of the buffer may go on in the file.
  do {
    if (parse(separator) && peeked_bytes_ < unread_.size()) return true;
  } while (refill());
  if (peeked_bytes_ == buffer_.size())
    refuse_line(record_.line,
                "the row is longer than the limit of " + std::to_string(buffer_.size() >> 20) + " MiB");
  // The last attempt to refill may have moved the text.
  return parse(separator);
}

bool CsvFile::refill() {
  const std::size_t kept = unread_.size();
  if (kept > 0) std::char_traits<char>::move(buffer_.data(), unread_.data(), kept);
  const std::size_t added = std::feof(file_.get()) != 0
                                ? 0
                                : std::fread(buffer_.data() + kept, 1, buffer_.size() - kept, file_.get());
  if (std::ferror(file_.get()) != 0) cannot_read(path_);
  unread_ = {buffer_.data(), kept + added};
  progress_.add(added);
  return added > 0;
}

[[gnu::flatten]] bool CsvFile::parse(char separator) {
  if (!grammar_ || grammar_->separator != separator)
    grammar_ = std::make_unique<Grammar>(Grammar{separator, record_grammar(separator, record_)});
  record_.cells.clear();
  record_.has_quotes = false;
  record_.lines = 1;
  const char* position = unread_.data();
  const char* const end = position + unread_.size();
  const bool parsed = x3::parse(position, end, grammar_->parser);
  if (!parsed) {
    position = unread_.data();
    record_.lines = 1;
    x3::parse(position, end, *(x3::char_ - x3::eol) >> (x3::eol | x3::eoi));
  }
  peeked_bytes_ = static_cast<std::size_t>(position - unread_.data());
  return parsed;
}

}  // namespace tailbound::cli
