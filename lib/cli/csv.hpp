// The records of a CSV file, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "progress.hpp"

namespace tailbound::cli {

/// Throws a std::domain_error that begins with the line's number.
[[noreturn]] void refuse_line(std::int64_t line, const std::string& cause);

struct Record {
  /// Without their quotes and surrounding spaces. They last until the next peek.
  std::vector<std::string_view> cells;
  std::int64_t line = 1;
  /// A quoted cell may span several.
  std::int64_t lines = 1;
  bool has_quotes = false;
};

class CsvFile {
 public:
  /// Makes each line one cell.
  static constexpr char no_separator = '\0';

  /// "-" is standard input. A record must be shorter than `record_bytes`.
  CsvFile(const std::string& path, std::size_t record_bytes);
  ~CsvFile();

  [[nodiscard]] bool at_end() { return unread_.empty() && !refill(); }
  /// Parses the next record and stays before it. Returns false if its quotes are wrong.
  bool peek(char separator);
  /// Moves past what was peeked: the record, or one line if that failed.
  void advance() {
    unread_.remove_prefix(peeked_bytes_);
    record_.line += record_.lines;
  }
  [[nodiscard]] const Record& record() const { return record_; }

 private:
  struct Grammar;

  bool refill();
  bool parse(char separator);

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  Progress progress_;
  std::vector<char> buffer_;
  std::string_view unread_;
  Record record_;
  std::size_t peeked_bytes_ = 0;
  /// Kept from one record to the next, as making it costs more than a parse.
  std::unique_ptr<Grammar> grammar_;
};

}  // namespace tailbound::cli
