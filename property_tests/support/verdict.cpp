#include "support/verdict.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <tailbound/solver.hpp>

#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Output;
using catalogue::Scale;
using core::Precise;
using core::PreciseCondition;
using core::WorkingPrecision;
using Limits = std::numeric_limits<double>;

Verdict of_conditions(PreciseCondition sound, PreciseCondition tight) {
  if (!possibly(sound)) return Verdict::unsafe;
  if (!possibly(tight)) return Verdict::loose;
  return certainly(sound && tight) ? Verdict::right : Verdict::undecided;
}

/// The inverse of the relative error that the contract allows.
Precise sharpness(const Entry& entry) {
  const catalogue::Solver* solver = solver_of(entry);
  return Precise::of_double(solver != nullptr ? std::pow(10.0, solver->digits) : 1e11);
}

/// Whether a result may be this far from the exact value x.
PreciseCondition is_allowed(const Precise& error, const Entry& entry, const Row& row, const Output& output,
                            const Precise& x) {
  const Precise scaled = (error - Precise::power_of_two(-1073)) * sharpness(entry);
  if (takes_data(entry)) {
    // Against the width of the range. A narrow one far from 0 may hold no double that near.
    const Precise width = Precise::of_double(row[3].real) - Precise::of_double(row[2].real);
    return scaled <= width || error <= abs(x) * Precise::power_of_two(-52) + Precise::power_of_two(-1073);
  }
  const PreciseCondition relatively = scaled <= abs(x);
  if (certainly(relatively) || output.scale == Scale::relative) return relatively;
  return relatively || scaled <= (output.scale == Scale::logarithm ? 1 : -(x * log(x)));
}

Verdict judge_real(const Entry& entry, const Row& row, const Output& output, double result,
                   const Precise& exact) {
  const double least = output.scale == Scale::probability ? 0 : -Limits::infinity();
  const double most = output.scale == Scale::probability ? 1
                      : output.scale == Scale::logarithm ? 0
                                                         : Limits::infinity();
  if (!(least <= result && result <= most)) return Verdict::unsafe;
  const Precise value = std::isfinite(result) ? Precise::of_double(result)
                        : result > 0          ? Precise::infinity()
                                              : -Precise::infinity();
  const bool up = output.rounding == Rounding::up;
  const PreciseCondition sound = up ? exact <= value : value <= exact;
  if (std::abs(result) < Limits::max()) {
    return of_conditions(sound, is_allowed(up ? value - exact : exact - value, entry, row, output, exact));
  }
  const Precise near_largest = Precise::of_double(Limits::max()) * (1 - 1 / sharpness(entry));
  return of_conditions(sound, near_largest <= (result > 0 ? exact : -exact));
}

Verdict judge_integer(const Output& output, std::int64_t result, const Precise& exact) {
  const Precise value = Precise::of_count(result);
  return output.rounding == Rounding::up ? of_conditions(exact <= value, value - 1 < exact)
                                         : of_conditions(value <= exact, exact < value + 1);
}

/// Arguments in their domains are refused only for the requirement, or for an integer that is too large.
Verdict judge_refusal(const Entry& entry, const core::Enclosures& exact) {
  PreciseCondition due = !exact.requirement;
  for (std::size_t i = 0; i < exact.values.size(); ++i) {
    // A pass that knows nothing has not yet met what the next may refuse, such as an empty betting interval.
    const Precise::State& value = exact.values[i].state();
    due.possible = due.possible || (core::is_infinite(value.lo) && core::is_infinite(value.hi) &&
                                    core::sign(value.lo) != core::sign(value.hi));
    if (entry.outputs[i].scale != Scale::integer) continue;
    due = due || Precise::of_count(std::numeric_limits<std::int64_t>::max()) < exact.values[i];
  }
  return certainly(due) ? Verdict::right : possibly(due) ? Verdict::undecided : Verdict::wrongly_refused;
}

Verdict judge_decimal(const Output& output, const std::string& text, int digits, const Precise& exact) {
  if (output.scale == Scale::integer) return judge_integer(output, std::stoll(text), exact);
  // Its exponent may be past what a Number holds.
  const Precise value = core::make_interval([&](mpfr_ptr lo, mpfr_ptr hi) {
    core::set_above(hi, lo, mpfr_strtofr(lo, text.c_str(), nullptr, 10, MPFR_RNDD));
  });
  const Precise two_units = abs(value) * Precise::of_number("2e" + std::to_string(1 - digits));
  const PreciseCondition tight =
      text.ends_with("inf") ? value <= exact && exact <= value : abs(value - exact) <= two_units;
  return of_conditions(output.rounding == Rounding::up ? exact <= value : value <= exact, tight);
}

bool names_a_parameter(const Entry& entry, const std::string& message) {
  return std::ranges::any_of(entry.parameters, [&](const catalogue::Parameter& parameter) {
    return message.find(parameter.name) != std::string::npos;
  });
}

}  // namespace

Outcome call(const Entry& entry, const Row& row) {
  Outcome outcome;
  const std::uint64_t fallbacks = catalogue::fallback_count();
  try {
    outcome.answer = evaluate(entry, row.data());
  } catch (const std::domain_error& error) {
    outcome.refusal = error.what();
  }
  outcome.needed_mpfr = catalogue::fallback_count() != fallbacks;
  return outcome;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"right", "undecided", "wrongly refused", "loose", "unsafe"};
  return names.at(static_cast<std::size_t>(verdict));
}

core::Enclosures enclose_with_mpfr(const Entry& entry, const Row& row) {
  const std::vector<catalogue::Argument> arguments = arguments_of(row);
  const catalogue::Solver* solver = solver_of(entry);
  if (solver == nullptr)
    return entry.implementation->precise(arguments.data(), entry.implementation->variant);
  // A solver has no formula, so its oracle is its own search in MPFR, to four times the digits.
  const auto [low, high] = evaluate(entry, arguments, Digits{4 * solver->digits});
  const Precise optimum = hull(Precise::of_number(low.text()), Precise::of_number(high.text()));
  return {{true, true}, {optimum, optimum}};
}

Verdict judge(const Entry& entry, const Row& row, const Outcome& outcome, const core::Enclosures& exact) {
  if (!outcome.refusal.empty()) return judge_refusal(entry, exact);
  if (!certainly(exact.requirement)) return of_conditions(exact.requirement, {true, true});
  Verdict worst = Verdict::right;
  for (std::size_t i = 0; i < exact.values.size(); ++i) {
    const Output& output = entry.outputs[i];
    worst = std::max(worst, output.scale == Scale::integer
                                ? judge_integer(output, outcome.answer[i].count, exact.values[i])
                                : judge_real(entry, row, output, outcome.answer[i].real, exact.values[i]));
  }
  return worst;
}

Verdict judge_by_mpfr(const Entry& entry, const Row& row, const Outcome& outcome) {
  const bool refused = !outcome.refusal.empty();
  if (refused && !names_a_parameter(entry, outcome.refusal)) return Verdict::wrongly_refused;
  // The library's own first pass has 100 bits. The last one here spans all doubles.
  constexpr std::array precisions{128, 384, 2400};
  for (const long bits : precisions) {
    const WorkingPrecision precision(bits, bits > precisions.front());
    try {
      const Verdict verdict = judge(entry, row, outcome, enclose_with_mpfr(entry, row));
      if (verdict != Verdict::undecided || solver_of(entry) != nullptr) return verdict;
    } catch (const std::domain_error&) {
      return refused ? Verdict::right : Verdict::undecided;
    }
  }
  return Verdict::undecided;
}

Verdict judge_digits(const Entry& entry, const Row& row, int digits) {
  catalogue::DecimalAnswer answer;
  try {
    answer = evaluate(entry, arguments_of(row), Digits{digits});
  } catch (const std::domain_error& error) {
    const std::string_view message = error.what();
    const bool is_stated = message.find("2^(2^56)") != message.npos || message.ends_with("limit on work");
    return is_stated ? Verdict::right : Verdict::wrongly_refused;
  }
  const WorkingPrecision precision(core::bits_for(digits) + 300, true);
  const core::Enclosures exact = enclose_with_mpfr(entry, row);
  Verdict worst = Verdict::right;
  for (std::size_t i = 0; i < exact.values.size(); ++i) {
    worst = std::max(worst, judge_decimal(entry.outputs[i], answer[i].text(), digits, exact.values[i]));
  }
  return worst;
}

std::optional<std::size_t> first_batch_difference(const Entry& entry, const Table& table,
                                                  const std::vector<catalogue::Answer>& singly) {
  const std::size_t size = singly.size();
  Row out(catalogue::max_outputs * size);
  try {
    evaluate(entry, table.batch_arguments(), {out.data(), out.data() + size}, size);
  } catch (const BatchError& error) {
    return error.index();
  }
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t i = 0; i < entry.outputs.size(); ++i) {
      if (std::bit_cast<std::uint64_t>(out[i * size + row]) != std::bit_cast<std::uint64_t>(singly[row][i]))
        return row;
    }
  }
  return std::nullopt;
}

}  // namespace tailbound::testing
