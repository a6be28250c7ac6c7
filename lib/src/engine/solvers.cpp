#include "engine/solvers.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tailbound/solver.hpp>

#include "bounds/asymptotic_constant.hpp"
#include "engine/entries.hpp"
#include "engine/fallback.hpp"
#include "engine/validate.hpp"
#include "number/environment.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {
namespace {

struct Definition {
  Description description;
  std::span<const Parameter> parameters;
  catalogue::Solver solver;
  Certificate (*certify)(const Argument* arguments, int digits);
};

template <class... Solvers>
constexpr std::array<Definition, sizeof...(Solvers)> definitions_of{
    Definition{Solvers::description, Solvers::parameters, Solvers::solver, Solvers::certify}...};

/// An entry's variant is its place here.
constexpr auto definitions = definitions_of<LinearAsymptoticConstant>;

/// Calls convert(certificate, digits), for at least the digits asked for.
template <class Convert>
auto certify(const Entry& entry, std::span<const Argument> arguments, int digits, const Convert& convert) {
  if (solver_of(entry) == nullptr)
    throw std::domain_error(entry.name + " is a formula, with nothing to solve");
  const StandardEnvironment environment;
  check_shapes(entry, arguments);
  check_domains(entry, arguments);
  const Definition& definition = definitions.at(static_cast<std::size_t>(entry.implementation->variant));
  digits = std::max(digits, definition.solver.digits);
  // This opens MPFR's whole exponent range for the results. The solver chooses its own precision.
  const WorkingPrecision precision(64, false);
  const Certificate certificate = definition.certify(arguments.data(), digits);
  if (certificate.searched_with_mpfr) count_fallback();
  return convert(certificate, digits);
}

double rounded_up(const Precise& x) { return mpfr_get_d(x.state().hi, MPFR_RNDU); }

}  // namespace

std::vector<Entry> solver_entries() {
  KernelsByTarget declining;
  declining.fill({.scalar = [](const Entry& entry, const Word* words, int /*variant*/) {
    return fall_back(entry, words);
  }});
  std::vector<Entry> entries;
  for (const Definition& definition : definitions) {
    entries.push_back(make_entry(definition.description, definition.parameters, enclosure, nullptr,
                                 {declining, nullptr, nullptr, static_cast<int>(entries.size()),
                                  word_offset(definition.parameters, definition.parameters.size())}));
  }
  return entries;
}

}  // namespace tailbound::core

namespace tailbound::catalogue {

const Solver* solver_of(const Entry& entry) {
  if (entry.implementation->precise != nullptr) return nullptr;
  return &core::definitions.at(static_cast<std::size_t>(entry.implementation->variant)).solver;
}

Solution<double> solve(const Entry& entry, std::span<const Argument> arguments) {
  return core::certify(entry, arguments, 0, [](const core::Certificate& certificate, int /*digits*/) {
    Solution<double> solution{
        mpfr_get_d(certificate.low.state().lo, MPFR_RNDD), core::rounded_up(certificate.high), {}};
    for (const core::Precise& x : certificate.witness) {
      solution.witness.push_back(core::rounded_up(x));
      if (std::isnormal(solution.witness.back()) || mpfr_regular_p(mpfr_srcptr{x.state().hi}) == 0) continue;
      solution.witness.clear();
      break;
    }
    return solution;
  });
}

Solution<Decimal> solve(const Entry& entry, std::span<const Argument> arguments, Digits digits) {
  core::check_digits(digits);
  return core::certify(
      entry, arguments, digits.count, [&](const core::Certificate& certificate, int certified) {
        Solution<Decimal> solution{Decimal(core::decimal(certificate.low, Rounding::down, digits.count)),
                                   Decimal(core::decimal(certificate.high, Rounding::up, digits.count)),
                                   {}};
        for (const core::Precise& x : certificate.witness) {
          solution.witness.emplace_back(core::decimal(x, Rounding::up, certified + 3));
        }
        return solution;
      });
}

}  // namespace tailbound::catalogue
