// Puts a function's guarantee into words.
#include <algorithm>
#include <array>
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
    return events.empty() || events == "1"
               ? ""
               : ", which is the probability that any of " + events + " such events occurs";
  }
  if (name == "delta" && !given("log_delta").empty()) return "exp(" + given("log_delta") + ")";
  return given(name).empty() ? std::string(name) : given(name);
}

/// A fraction, a power or a negative number would regroup next to / or ^.
bool needs_parentheses(std::string_view before, std::string_view word, std::string_view after) {
  const bool is_operand =
      before.ends_with('/') || before.ends_with("/ ") || before.ends_with('^') || after.starts_with('^');
  return is_operand && (word.starts_with('-') || word.find_first_of("/^") != std::string_view::npos);
}

/// Gives what follows the number 1 in the singular.
void agree_with_one(std::string& pattern, std::size_t place) {
  static constexpr std::array<std::array<std::string_view, 2>, 13> forms{{
      {" are successes", " is a success"},
      {" categories", " category"},
      {" draws", " draw"},
      {" equal blocks", " block"},
      {" independent trials", " trial"},
      {" items", " item"},
      {" losses are independent and lie", " loss lies"},
      {" p-values", " p-value"},
      {" rounds", " round"},
      {" terms", " term"},
      {" times", " time"},
      {" trials", " trial"},
      {" variables", " variable"},
  }};
  for (const auto& [plural, singular] : forms) {
    if (!std::string_view(pattern).substr(place).starts_with(plural)) continue;
    pattern.replace(place, plural.size(), singular);
    return;
  }
}

}  // namespace

std::string sentence(const Entry& entry, std::span<const Wording> wordings) {
  std::string pattern = entry.guarantee + (entry.hypotheses.empty() ? "" : ", provided that ") +
                        std::string(entry.hypotheses) + ".";
  std::string text;
  std::size_t done = 0;
  for (std::size_t open = 0; (open = pattern.find('{', done)) != std::string::npos;) {
    const std::size_t close = pattern.find('}', open);
    const std::string before = pattern.substr(done, open - done);
    const std::string word = word_for(pattern.substr(open + 1, close - open - 1), wordings);
    const bool enclose = needs_parentheses(before, word, pattern.substr(close + 1));
    text.append(before).append(enclose ? "(" : "").append(word).append(enclose ? ")" : "");
    done = close + 1;
    if (word == "1") agree_with_one(pattern, done);
  }
  return text + pattern.substr(done);
}

}  // namespace tailbound::catalogue
