#include "engine/fallback.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <tailbound/solver.hpp>

#include "engine/validate.hpp"
#include "number/environment.hpp"
#include "number/fast.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

using catalogue::Output;
using catalogue::Scale;

constexpr long first_extra_bits = 32;
constexpr long least_needed_bits = short_bits - first_extra_bits;

thread_local std::uint64_t fallbacks = 0;

/// One output of one pass of the loop.
struct Attempt {
  const Entry& entry;
  std::span<const Argument> arguments;
  const Output& output;
  const Precise& value;
  bool is_last;

  [[nodiscard]] bool up() const { return output.rounding == Rounding::up; }
  [[nodiscard]] mpfr_rnd_t mode() const { return up() ? MPFR_RNDU : MPFR_RNDD; }
  [[nodiscard]] mpfr_srcptr safe_end() const { return up() ? value.state().hi : value.state().lo; }
  [[nodiscard]] mpfr_srcptr bold_end() const { return up() ? value.state().lo : value.state().hi; }

  [[nodiscard]] bool narrower_than(const Precise& tolerance, const Precise& least_magnitude) const {
    return certainly(upper_end(value) - lower_end(value) <=
                     tolerance * max(least_magnitude, lower_end(abs(value))));
  }
};

std::optional<std::int64_t> to_integer(const Attempt& attempt) {
  const auto nearest = [&](mpfr_srcptr end) -> std::optional<std::int64_t> {
    if (mpfr_fits_slong_p(end, attempt.mode()) == 0) return std::nullopt;
    return mpfr_get_si(end, attempt.mode());
  };
  const auto safe = nearest(attempt.safe_end());
  const auto bold = nearest(attempt.bold_end());
  if (safe && (safe == bold || attempt.is_last)) return safe;
  if (const auto& exact = attempt.value.state().exact; exact && bold) {
    if (attempt.up() ? *exact <= *bold : *bold <= *exact) return bold;
    if (safe) return safe;
  }
  if (attempt.is_last ||
      certainly(Precise::of_count(std::numeric_limits<std::int64_t>::max()) < abs(attempt.value))) {
    throw std::domain_error(values_named_in(attempt.output.blame, attempt.entry, attempt.arguments) +
                            ", for which the result is above 2^63 - 1, the largest count");
  }
  return std::nullopt;
}

std::optional<Word> to_word(const Attempt& attempt) {
  if (attempt.output.scale == Scale::integer) {
    const auto integer = to_integer(attempt);
    return integer ? std::optional(Word{.count = *integer}) : std::nullopt;
  }
  const double safe = mpfr_get_d(attempt.safe_end(), attempt.mode()) + 0.0;
  const double bold = mpfr_get_d(attempt.bold_end(), attempt.mode());
  // A double that the interval straddles may be the exact value, which the pass on rationals then returns.
  const bool tight =
      safe == bold || attempt.is_last ||
      (WorkingPrecision::keeps_rationals() &&
       (std::abs(safe - bold) <= smallest_double ||
        attempt.narrower_than(Precise::power_of_two(-50), attempt.output.scale == Scale::logarithm ? 1 : 0)));
  return tight ? std::optional(Word{.real = safe}) : std::nullopt;
}

std::optional<Decimal> to_decimal(const Attempt& attempt, int digits) {
  if (attempt.output.scale == Scale::integer) {
    const auto integer = to_integer(attempt);
    return integer ? std::optional(Decimal(std::to_string(*integer))) : std::nullopt;
  }
  if (auto best = best_decimal(attempt.value, attempt.output.rounding, digits))
    return Decimal(std::move(*best));
  if (!WorkingPrecision::keeps_rationals()) return std::nullopt;
  const Precise magnitude = abs(attempt.value);
  // No precision shows that a value is exactly 0, so that tie stops on the safe side like any other.
  const bool ties_with_zero =
      attempt.is_last && possibly(magnitude <= 0) && certainly(magnitude < Precise::infinity());
  if (ties_with_zero || attempt.narrower_than(Precise::power_of_two(-bits_for(digits)), 0)) {
    return Decimal(decimal(attempt.value, attempt.output.rounding, digits));
  }
  const Precise extreme = Precise::power_of_two(1L << 56);
  if (certainly(magnitude * extreme < 1 || extreme < magnitude)) {
    throw std::domain_error(
        "digits cannot be given for a result beyond 2^(2^56) or its inverse; leave them out");
  }
  if (attempt.is_last) throw std::domain_error("digits cannot be certified within the limit on precision");
  return std::nullopt;
}

/// The first pass is on intervals alone. Later ones keep rationals exact, and double the spare bits.
template <class Result, class Convert>
Result refine_until_tight(const Entry& entry, std::span<const Argument> arguments, long needed_bits,
                          const Convert& convert) {
  const StandardEnvironment environment;
  ++fallbacks;
  check_domains(entry, arguments);
  const WorkingPrecision asked(needed_bits, false);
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
  core::check_single_call(entry, arguments);
  const long needed_bits = entry.outputs[0].scale == Scale::integer ? 0 : core::bits_for(digits.count);
  return core::refine_until_tight<DecimalAnswer>(
      entry, arguments, std::max(core::least_needed_bits, needed_bits),
      [&](const core::Attempt& attempt) { return core::to_decimal(attempt, digits.count); });
}

std::uint64_t fallback_count() { return core::fallbacks; }

}  // namespace tailbound::catalogue
