// Turns a user's log-MGF into an Inequality.
#include "bounds/chernoff.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <tailbound/chernoff.hpp>

#include "engine/entries.hpp"
#include "engine/registry.hpp"
#include "log_mgf/calculus.hpp"
#include "log_mgf/domain.hpp"
#include "number/environment.hpp"
#include "number/precise_state.hpp"
#include "number/text.hpp"

namespace tailbound::core {

template <>
const FastKernels* const KernelTable<"chernoff", Target::portable>::kernels;
template <>
const FastKernels* const KernelTable<"chernoff", Target::avx2>::kernels;
template <>
const FastKernels* const KernelTable<"chernoff", Target::avx512>::kernels;

namespace {

const detail::Readings& chernoff_readings() {
  (void)catalogue::entries();  // Entries are made one set at a time.
  // Never destroyed, like the catalogue's. They come in the order of detail::Reading, after the check.
  static const auto& entries = *new std::vector(make_entries<"chernoff">(formulas_of<Chernoff>()));
  static const detail::Readings readings = [] {
    detail::Readings found{entries.data(), {}};
    for (std::size_t i = 0; i < found.entries.size(); ++i) found.entries.at(i) = &entries.at(i + 1);
    return found;
  }();
  return readings;
}

class ChernoffInequality : public Inequality {
 public:
  ChernoffInequality(const catalogue::List& program, LambdaRange range)
      : Inequality(chernoff_readings(),
                   std::array{Argument{{.list = &program}}, Argument{{.real = -range.low}},
                              Argument{{.real = range.high}}}) {}
};

struct Ends {
  double low;
  double high;
};

/// Nothing unless the tree is certainly defined there, and doubles can enclose it.
std::optional<Ends> value_at(const Expression& tree, double lambda) {
  const WorkingPrecision precision(256, false);
  const Program program = compile({is_defined(nodes_of({tree}, SIZE_MAX)).tree(), tree});
  Machine<Precise> machine(program.rows.data(), program.rows.size() / program_columns);
  machine.start(Precise::of_double(lambda));
  const Precise::State& value = machine.result(program.ends[1]).state();
  const Ends ends{mpfr_get_d(value.lo, MPFR_RNDD), mpfr_get_d(value.hi, MPFR_RNDU)};
  if (!certainly(0 < machine.result(program.ends[0])) || !std::isfinite(ends.low) ||
      !std::isfinite(ends.high))
    return {};
  return ends;
}

/// By Jensen's inequality a centred log-MGF is never negative. Rounded constants may make it slightly so.
void check_not_negative(const Expression& log_mgf, double lambda) {
  if (const auto value = value_at(log_mgf, lambda); value && value->high < -0x1p-30) {
    throw std::domain_error("log_mgf is " + shortest(value->high) + " at lambda = " + shortest(lambda) +
                            ", but that of a centred term is never negative");
  }
}

/// The trees of CompiledLogMgf::Results.
std::vector<Expression> results_of(const std::vector<Expression>& nodes, LambdaRange range) {
  const Expression& log_mgf = nodes.back();
  check_not_negative(log_mgf, 0);
  const TaylorSplit split = split_at_zero(nodes);
  const auto at_zero = value_at(log_mgf, 0);
  const auto slope = value_at(split.slope, 0);
  if (!at_zero || !slope || !value_at(split.remainder, 0))
    return {log_mgf, derivative(nodes), log_mgf, log_mgf};
  // A mean that was not subtracted shows a little way downhill from 0.
  if (const double downhill = -0x1p-20 / slope->low; range.low < downhill && downhill < range.high)
    check_not_negative(log_mgf, downhill);
  // Weights that add up to a rounding below 1 would otherwise give radius 0 at a very large n.
  const double lift = at_zero->high < 0 ? -at_zero->low : 0;
  const Expression first = slope->low * lambda_variable();
  const Expression second = slope->high * lambda_variable();
  return {lift > 0 ? log_mgf + lift : log_mgf, derivative(nodes),
          split.remainder + (min(first, second) + (Expression(at_zero->low) + lift)),
          split.remainder + (max(first, second) + (Expression(at_zero->high) + lift))};
}

}  // namespace
}  // namespace tailbound::core

tailbound::Inequality tailbound::chernoff(const Expression& log_mgf, LambdaRange range) {
  const core::StandardEnvironment environment;
  const std::vector<Expression> nodes = core::nodes_of({log_mgf}, max_log_mgf_operations);
  core::check_operations(nodes);
  const LambdaRange verified = core::verified_range(nodes, range);
  core::Program program = core::compile(core::results_of(nodes, verified));
  for (const std::size_t end : program.ends) program.rows.push_back(static_cast<double>(end));
  return core::ChernoffInequality(
      {.values = program.rows.data(), .size = program.rows.size(), .columns = core::program_columns},
      verified);
}
