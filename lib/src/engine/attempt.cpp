#include "engine/attempt.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>

#include "engine/wording.hpp"
#include "number/precise_rounding.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

using catalogue::Scale;

bool is_narrower(const Precise& x, const Precise& tolerance, const Precise& least_magnitude) {
  return certainly(upper_end(x) - lower_end(x) <= tolerance * max(least_magnitude, lower_end(abs(x))));
}

std::optional<std::int64_t> to_integer(const Attempt& attempt) {
  const Rounding rounding = attempt.output.rounding;
  const mpfr_rnd_t mode = mpfr_mode(rounding);
  const auto nearest = [&](mpfr_srcptr end) -> std::optional<std::int64_t> {
    if (mpfr_fits_slong_p(end, mode) == 0) return std::nullopt;
    return mpfr_get_si(end, mode);
  };
  const auto safe = nearest(safe_end(attempt.value, rounding));
  const auto bold = nearest(bold_end(attempt.value, rounding));
  if (safe && (safe == bold || attempt.is_last)) return safe;
  if (const auto& exact = attempt.value.state().exact; exact && bold) {
    if (rounding == Rounding::up ? *exact <= *bold : *bold <= *exact) return bold;
    if (safe) return safe;
  }
  if (attempt.is_last ||
      certainly(Precise::of_count(std::numeric_limits<std::int64_t>::max()) < abs(attempt.value))) {
    throw std::domain_error(values_named_in(attempt.output.blame, attempt.entry, attempt.arguments) +
                            ", for which the result is above 2^63 - 1, the largest count");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Word> to_word(const Attempt& attempt) {
  if (attempt.output.scale == Scale::integer) {
    const auto integer = to_integer(attempt);
    return integer ? std::optional(Word{.count = *integer}) : std::nullopt;
  }
  const Rounding rounding = attempt.output.rounding;
  const mpfr_rnd_t mode = mpfr_mode(rounding);
  const double safe = mpfr_get_d(safe_end(attempt.value, rounding), mode) + 0.0;
  const double bold = mpfr_get_d(bold_end(attempt.value, rounding), mode);
  // A double that the interval straddles may be the exact value, which the pass on rationals then returns.
  const bool tight = safe == bold || attempt.is_last ||
                     (WorkingPrecision::keeps_rationals() &&
                      (std::abs(safe - bold) <= std::numeric_limits<double>::denorm_min() ||
                       is_narrower(attempt.value, Precise::power_of_two(-50),
                                   attempt.output.scale == Scale::logarithm ? 1 : 0)));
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
  if (ties_with_zero || is_narrower(attempt.value, Precise::power_of_two(-bits_for(digits)), 0)) {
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

}  // namespace tailbound::core
