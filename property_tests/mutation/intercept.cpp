// Stands between the tests and the library, and makes the results of one mutant slightly too good.
//
// A mutant scales one constant of a formula by 1 +- MUTANT_NUDGE, in whichever direction gives the bolder
// result; or it scales the result itself. MUTANT names it. With MUTANT_LOG set instead, nothing changes, and
// each mutant that would have changed a test's results is written to that file.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <map>
#include <optional>
#if __has_include(<catch2/interfaces/catch_interfaces_capture.hpp>)
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#endif

#include "engine/registry.hpp"
#include "engine/trees.hpp"
#include "mutation/formula.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Answer;
using catalogue::Entry;
using catalogue::Kind;
using catalogue::Output;
using catalogue::Word;

std::string environment(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr ? text : "";
}

const std::string chosen = environment("MUTANT");
const long double nudge = std::strtold(environment("MUTANT_NUDGE").c_str(), nullptr);

/// A family's readings share their constants.
std::string owner_of(const Entry& entry) {
  static const std::set<std::string> readings{"tail",       "log_tail",    "sum_tail", "radius",
                                              "sum_radius", "sample_size", "rate"};
  const std::string prefix = entry.name.substr(0, entry.name.find('.'));
  const bool is_family = std::ranges::count(core::families(), prefix, &Entry::name) > 0;
  return is_family && readings.contains(entry.name.substr(prefix.size() + 1)) ? prefix : entry.name;
}

/// The call's words as numbers, and the suffix that names its branch of the formula.
struct Call {
  std::vector<long double> numbers;
  std::string branch;

  Call(const Entry& entry, const Word* words) {
    for (const catalogue::Parameter& parameter : entry.parameters) {
      const Word word = words[numbers.size()];
      const bool is_real = parameter.kind == Kind::real || parameter.kind == Kind::delta;
      numbers.push_back(is_real ? word.real : static_cast<long double>(word.count));
      if (parameter.kind == Kind::choice)
        branch += "_" + std::string(parameter.choices[static_cast<std::size_t>(word.count)]);
      if (parameter.kind != Kind::delta) continue;
      if (words[numbers.size()].count != 0) branch += "_log";
      numbers.insert(numbers.end(), {0, static_cast<long double>(words[numbers.size() + 1].count)});
    }
    const std::size_t events = core::events_word(entry.parameters);
    if (events < catalogue::max_words && words[events].count != 1) branch += "_events";
  }
};

const Formula& formula_of(const Entry& entry, const Output& output, const std::string& branch) {
  static std::map<const Entry*, std::map<std::string, Formula>> known;
  auto& formulas = known[&entry];
  if (formulas.empty()) {
    for (const auto& [name, variables, tree] : entry.implementation->trees(entry.implementation->variant)) {
      formulas.try_emplace(name, tree, variables);
    }
  }
  return formulas.at(formulas.contains(branch) ? branch : "_" + std::string(output.name) + branch);
}

/// The mutant's value as a result, unless it is no bolder than the true one beyond the error of evaluating
/// it.
std::optional<Word> if_bolder(const Output& output, Word result, long double before, long double after) {
  const double safe = output.rounding == Rounding::up ? HUGE_VAL : -HUGE_VAL;
  if (!(std::copysign(1, safe) * (before - after) > 1e-7 * std::abs(before))) return {};
  if (output.scale == catalogue::Scale::integer) {
    if (!(after <= static_cast<long double>(result.count - 1))) return {};
    return Word{.count = static_cast<std::int64_t>(std::ceil(after))};
  }
  const double real = std::nextafter(static_cast<double>(after), safe);
  return (safe > 0 ? real < result.real : real > result.real) ? std::optional(Word{.real = real})
                                                              : std::nullopt;
}

/// Applies or logs one mutant. `value` gives the result under a factor on its constant.
void offer(const Entry& entry, const std::string& mutant, const Output& output, Word& result,
           const std::function<long double(long double)>& value) {
  static std::ofstream log(environment("MUTANT_LOG"), std::ios::app);
  static std::set<std::string> logged;
  if (!log.is_open() && mutant != chosen) return;
  const std::string line = Catch::getResultCapture().getCurrentTestName() + '\t' + entry.page + '\t' + mutant;
  if (logged.contains(line)) return;

  const long double before = value(1);
  for (const long double factor : {1 - nudge, 1 + nudge}) {
    const auto bolder = if_bolder(output, result, before, value(factor));
    if (bolder && !log.is_open()) result = *bolder;
    if (bolder && log.is_open() && logged.insert(line).second) log << line << std::endl;
  }
}

/// `words` is null for a call with exact arguments. That, like an algorithm, has only its result changed.
Answer mutate(const Entry& entry, const Word* words, Answer answer) {
  if (entry.name.find('.') == std::string::npos) return answer;  // It only checks a family's parameters.
  for (std::size_t i = 0; i < entry.outputs.size(); ++i) {
    const Output& output = entry.outputs[i];
    const long double result = output.scale == catalogue::Scale::integer
                                   ? static_cast<long double>(answer[i].count)
                                   : answer[i].real;
    offer(entry, entry.name + ": the result", output, answer[i],
          [=](long double factor) { return factor * result; });
    if (words == nullptr || entry.implementation->trees == nullptr) continue;
    const Call call(entry, words);
    const Formula& formula = formula_of(entry, output, call.branch);
    const std::string owner = owner_of(entry) + ": ";
    for (const std::string& constant : formula.constants()) {
      // All formulas take the ln 2 of a second side from one function.
      const bool is_shared = constant.find("+ [ln2]") != std::string::npos;
      offer(entry, (is_shared ? "both sides: " : owner) + constant, output, answer[i],
            [&](long double factor) { return formula.value(call.numbers, words, &constant, factor); });
    }
  }
  return answer;
}

}  // namespace

using Arguments = std::span<const catalogue::Argument>;
Answer real_evaluate(const Entry& entry, const Word* words) asm("__real_" ON_WORDS);
Answer real_evaluate(const Entry& entry, Arguments arguments) asm("__real_" ON_ARGUMENTS);
Answer mutant_evaluate(const Entry& entry, const Word* words) asm("__wrap_" ON_WORDS);
Answer mutant_evaluate(const Entry& entry, Arguments arguments) asm("__wrap_" ON_ARGUMENTS);

Answer mutant_evaluate(const Entry& entry, const Word* words) {
  return mutate(entry, words, real_evaluate(entry, words));
}

Answer mutant_evaluate(const Entry& entry, Arguments arguments) {
  return mutate(entry, nullptr, real_evaluate(entry, arguments));
}

}  // namespace tailbound::testing
