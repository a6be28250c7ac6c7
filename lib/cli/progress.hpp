// Shows how much of a long file has been read, if standard error is a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace tailbound::cli {

class Progress {
 public:
  explicit Progress(const std::string& path);
  /// Wipes the line.
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void add(std::size_t bytes);

 private:
  bool on_terminal_;
  /// Such as " of 950 MB". A pipe has no length.
  std::string total_;
  std::uintmax_t done_ = 0;
  std::uintmax_t shown_ = 0;
};

}  // namespace tailbound::cli
