#include "progress.hpp"

#include <unistd.h>

#include <filesystem>
#include <iostream>

namespace tailbound::cli {
namespace {

constexpr std::uintmax_t megabyte = 1'000'000;
constexpr std::uintmax_t step = 20 * megabyte;
constexpr const char* wipe_line = "\r\x1b[K";

}  // namespace

Progress::Progress(const std::string& path) : on_terminal_(isatty(STDERR_FILENO) != 0) {
  std::error_code unknown;
  const std::uintmax_t size = std::filesystem::file_size(path, unknown);
  if (!unknown) total_ = " of " + std::to_string(size / megabyte) + " MB";
}

Progress::~Progress() {
  if (shown_ > 0) std::cerr << wipe_line;
}

void Progress::add(std::size_t bytes) {
  done_ += bytes;
  if (!on_terminal_ || done_ - shown_ < step) return;
  shown_ = done_;
  std::cerr << wipe_line << "read " << done_ / megabyte << " MB" << total_;
}

}  // namespace tailbound::cli
