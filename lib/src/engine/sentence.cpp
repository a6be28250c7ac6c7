// Puts a function's guarantee into words.
#include <algorithm>
#include <string>
#include <tailbound/catalogue.hpp>

namespace tailbound::catalogue {
namespace {

std::string word_for(std::string_view name, std::span<const Wording> wordings) {
  const auto given = [&](std::string_view key) {
    const auto found = std::ranges::find(wordings, key, &Wording::name);
    return found == wordings.end() ? std::string() : found->text;
  };
  if (name == "deviation") {
    const std::string side = given("side");
    return side == "upper"   ? "exceeds its expectation"
           : side == "lower" ? "falls short of its expectation"
           : side == "both"  ? "differs from its expectation"
                             : "deviates from its expectation, on the side asked for,";
  }
  if (name == "union") {
    const std::string events = given("events");
    return events.empty() || events == "1" ? "" : ", and that covers " + events + " such events at once";
  }
  if (name == "delta" && !given("log_delta").empty()) return "exp(" + given("log_delta") + ")";
  return given(name).empty() ? std::string(name) : given(name);
}

}  // namespace

std::string sentence(const Entry& entry, std::span<const Wording> wordings) {
  const std::string pattern = entry.guarantee + (entry.hypotheses.empty() ? "" : ", provided that ") +
                              std::string(entry.hypotheses) + ".";
  std::string text;
  std::size_t done = 0;
  for (std::size_t open = 0; (open = pattern.find('{', done)) != std::string::npos;) {
    const std::size_t close = pattern.find('}', open);
    text +=
        pattern.substr(done, open - done) + word_for(pattern.substr(open + 1, close - open - 1), wordings);
    done = close + 1;
  }
  return text + pattern.substr(done);
}

}  // namespace tailbound::catalogue
