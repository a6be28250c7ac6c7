#include "batch.hpp"

#include <array>
#include <istream>
#include <limits>
#include <memory>
#include <new>
#include <ostream>
#include <stdexcept>

#include "json_reader.hpp"
#include "json_writer.hpp"

namespace tailbound::cli {

std::string reply_to(std::string_view line) {
  try {
    return reply_json(answer(parse_request(line)));
  } catch (const std::domain_error& error) {
    return error_json(error.what());
  } catch (const std::bad_alloc&) {
    return error_json("there is not enough memory for a request of " + std::to_string(line.size()) +
                      " bytes");
  }
}

void serve(std::istream& requests, std::ostream& replies) {
  // Left uninitialised, so only the pages that lines reach take up memory.
  const auto buffer = std::make_unique_for_overwrite<std::array<char, max_line_bytes + 1>>();
  while (replies) {
    // A program that waits for its answer gets it; a file is answered in large writes.
    if (requests.rdbuf()->in_avail() <= 0) replies.flush();
    requests.getline(buffer->data(), static_cast<std::streamsize>(buffer->size()));
    if (requests.bad()) throw std::runtime_error("cannot read the requests");
    if (requests.gcount() == 0) return;
    if (requests.fail()) {
      replies << error_json("the line is longer than " + std::to_string(max_line_bytes >> 20) + " MiB")
              << std::endl;
      requests.clear();
      requests.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      continue;
    }
    const std::string_view line(buffer->data(), requests.gcount() - (requests.eof() ? 0 : 1));
    if (line.find_first_not_of(" \t\r") != std::string_view::npos) replies << reply_to(line) << '\n';
  }
}

}  // namespace tailbound::cli
