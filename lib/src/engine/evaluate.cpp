// One call: the fast path of the best target first, then MPFR.
#include <algorithm>

#include "engine/fallback.hpp"
#include "engine/validate.hpp"
#include "number/environment.hpp"

namespace tailbound::core {

Answer fall_back(const Entry& entry, const Word* words) {
  std::array<Argument, catalogue::max_words> arguments;
  const std::size_t size = entry.implementation->word_count;
  for (std::size_t i = 0; i < size; ++i) arguments[i].word = words[i];
  return evaluate_precisely(entry, {arguments.data(), size});
}

}  // namespace tailbound::core

namespace tailbound::catalogue {

Answer evaluate(const Entry& entry, const Word* words) {
  const core::StandardEnvironment environment;
  const Implementation& implementation = *entry.implementation;
  return implementation.on(core::current_target()).scalar(entry, words, implementation.variant);
}

Answer evaluate(const Entry& entry, std::span<const Argument> arguments) {
  core::check_shapes(entry, arguments);
  if (core::any_exact(arguments)) return core::evaluate_precisely(entry, arguments);
  std::array<Word, max_words> words{};
  std::ranges::transform(arguments, words.begin(), &Argument::word);
  return evaluate(entry, words.data());
}

}  // namespace tailbound::catalogue
