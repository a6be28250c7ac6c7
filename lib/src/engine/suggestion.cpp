#include "engine/suggestion.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace tailbound::core {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t changed =
          diagonal + (std::tolower(static_cast<unsigned char>(letter)) == b[j] ? 0 : 1);
      diagonal = std::exchange(row[j + 1], std::min({changed, row[j] + 1, row[j + 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t longest_name = 64;
  if (word.size() > longest_name) return {};
  std::string hint;
  std::size_t best = 2 + word.size() / 3;
  for (const std::string& name : names) {
    // A name may come from a file, and is shown as it stands.
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }))
      continue;
    if (const std::size_t distance = edit_distance(word, name); distance < best) {
      best = distance;
      hint = "; did you mean " + name + "?";
    }
  }
  return hint;
}

}  // namespace tailbound::core
