// Readers of outside text, each with a check that must hold for any bytes at all.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tailbound::fuzz {

struct Target {
  std::string_view name;
  std::vector<std::string> (*seeds)();
  /// Throws if the reader is wrong. Returns whether it accepted the input.
  bool (*check)(std::string_view input);
};

extern const Target number;
extern const Target json;
extern const Target flags;
extern const Target file;
inline const std::array targets{&number, &json, &flags, &file};

inline void require(bool holds, const std::string& claim) {
  if (!holds) throw std::runtime_error("it is false that " + claim);
}

/// The message, if the call refuses. It must be one short line. Any other exception is a fault, and goes on.
template <class Call>
std::optional<std::string> refusal_by(const Call& call) {
  try {
    call();
    return std::nullopt;
  } catch (const std::domain_error& error) {
    const std::string message = error.what();
    require(10 < message.size() && message.size() < 4000 &&
                message.find_first_of("\r\n\x1b") == std::string::npos,
            "this is one clear line: " + message);
    return message;
  }
}

}  // namespace tailbound::fuzz
