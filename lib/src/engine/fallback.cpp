#include "engine/fallback.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <tailbound/solver.hpp>

#include "engine/attempt.hpp"
#include "engine/validate.hpp"
#include "engine/wording.hpp"
#include "number/environment.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

constexpr long first_extra_bits = 32;
constexpr long least_needed_bits = short_bits - first_extra_bits;

thread_local std::uint64_t fallbacks = 0;

/// The first pass is on intervals alone. Later ones keep rationals exact, and double the spare bits.
template <class Result, class Convert>
Result refine_until_tight(const Entry& entry, std::span<const Argument> arguments, long needed_bits,
                          const Convert& convert) {
  const StandardEnvironment environment;
  ++fallbacks;
  check_domains(entry, arguments);
  const WorkingPrecision asked(needed_bits, false);  // For asked_bits().
  for (long extra = first_extra_bits;; extra = std::max(128L, 2 * extra)) {
    const WorkingPrecision precision(needed_bits + extra, extra > first_extra_bits);
    const bool is_last = extra >= max_extra_bits;
    const Enclosures found = entry.implementation->precise(arguments.data(), entry.implementation->variant);
    if (!found.requirement.possible || (is_last && !found.requirement.certain)) {
      throw std::domain_error(values_named_in(entry.requirement, entry, arguments) +
                              ", but the formula needs " + std::string(entry.requirement));
    }
    Result result{};
    std::size_t done = 0;
    for (; done < found.values.size(); ++done) {
      auto converted = convert(Attempt{entry, arguments, entry.outputs[done], found.values[done], is_last});
      if (!converted) break;
      result[done] = std::move(*converted);
    }
    if (done == entry.outputs.size()) return result;
  }
}

}  // namespace

Answer evaluate_precisely(const Entry& entry, std::span<const Argument> arguments) {
  if (solver_of(entry) != nullptr) {
    const catalogue::Solution<double> solution = solve(entry, arguments);
    return {{{.real = solution.low}, {.real = solution.high}}};
  }
  return refine_until_tight<Answer>(entry, arguments, least_needed_bits, to_word);
}

void count_fallback() { ++fallbacks; }

}  // namespace tailbound::core

namespace tailbound::catalogue {

DecimalAnswer evaluate(const Entry& entry, std::span<const Argument> arguments, Digits digits) {
  if (solver_of(entry) != nullptr) {
    const Solution<Decimal> solution = solve(entry, arguments, digits);
    return {solution.low, solution.high};
  }
  core::check_digits(digits);
  core::check_shapes(entry, arguments);
  const long needed_bits = entry.outputs[0].scale == Scale::integer ? 0 : core::bits_for(digits.count);
  return core::refine_until_tight<DecimalAnswer>(
      entry, arguments, std::max(core::least_needed_bits, needed_bits),
      [&](const core::Attempt& attempt) { return core::to_decimal(attempt, digits.count); });
}

std::uint64_t fallback_count() { return core::fallbacks; }

}  // namespace tailbound::catalogue
