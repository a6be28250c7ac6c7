// With weight = allocation * gap, probes a / sqrt(gap) and targets sqrt(2) a / gap, the constant is the value
// of an optimal design.
#include "bounds/asymptotic_constant.hpp"

#include <optional>
#include <stdexcept>
#include <string>

#include "bounds/linear_instance.hpp"
#include "solve/design.hpp"
#include "solve/work.hpp"

namespace tailbound::core {
namespace {

class Program {
 public:
  Program(const catalogue::List& actions, const catalogue::List& theta)
      : instance_(reduce(actions, theta)),
        problem_{instance_.probes, instance_.probes, instance_.basis},
        free_allocation_(actions.size / actions.columns, Precise(0)) {
    for (const std::size_t action : instance_.best) free_allocation_[action] = Precise::infinity();
    for (std::size_t a = 0; a < problem_.probes.size(); ++a) {
      for (const Precise& x : problem_.probes[a])
        unit_ = max(unit_, upper_end(square(x) / instance_.gaps[a]));
    }
    for (std::size_t a = 0; a < problem_.targets.size(); ++a) {
      const Precise factor = sqrt(2 / (instance_.gaps[a] * unit_));
      for (Precise& x : problem_.targets[a]) x = x * factor;
    }
  }

  /// Nothing if no search gets within the tolerance.
  [[nodiscard]] std::optional<Certificate> solve(int digits) const {
    if (problem_.rank() == 0) return Certificate{0, 0, free_allocation_};
    const auto tolerance = [](int places) { return Precise::of_number("1e-" + std::to_string(places)); };
    // The search leaves three times its slack, and the witness needs its headroom.
    constexpr int slacks_in_tolerance = 8;
    const std::optional<Design> guess =
        design_in_doubles(problem_, tolerance(LinearAsymptoticConstant::solver.digits) / slacks_in_tolerance);
    if (digits <= LinearAsymptoticConstant::solver.digits) {
      if (auto certificate = certify(guess, tolerance(digits))) return certificate;
    }
    auto certificate = certify(design_in_mpfr(problem_, tolerance(digits) / slacks_in_tolerance,
                                              guess ? guess->support : std::vector<std::size_t>()),
                               tolerance(digits));
    if (certificate) certificate->searched_with_mpfr = true;
    return certificate;
  }

 private:
  [[nodiscard]] std::optional<Certificate> certify(const std::optional<Design>& design,
                                                   const Precise& tolerance) const {
    if (!design) return std::nullopt;
    const auto [inflation, least] = verify(problem_, *design);
    Certificate certificate{least * unit_, 0, free_allocation_};
    Precise cost = 0;
    for (std::size_t i = 0; i < design->items.size(); ++i) {
      const std::size_t item = design->items[i];
      const Precise pulls = upper_end(design->weights[i] * inflation * unit_ / instance_.gaps[item]);
      certificate.witness[instance_.informative[item]] = pulls;
      cost = cost + pulls * instance_.gaps[item];
    }
    certificate.high = cost * (1 + tolerance / witness_headroom);
    // A tenth of the tolerance is left for rounding the results.
    if (!certainly(certificate.high <= certificate.low * (1 + tolerance * 9 / 10))) return std::nullopt;
    return certificate;
  }

  LinearInstance instance_;
  DesignProblem problem_;
  /// Infinite for the best action, and 0 elsewhere.
  std::vector<Precise> free_allocation_;
  /// The cost of a unit of weight, chosen to give the longest target a length near 1.
  Precise unit_ = 0;
};

}  // namespace

Certificate LinearAsymptoticConstant::certify(const catalogue::Argument* arguments, int digits) {
  const catalogue::List& actions = *arguments[0].word.list;
  // The search loses twice the bits that it is asked for, and elimination a few in each dimension.
  const WorkingPrecision precision(7L * digits + 64 + 4 * static_cast<long>(actions.columns), false);
  const std::string request = "actions is a list of " + std::to_string(actions.size / actions.columns) +
                              " in dimension " + std::to_string(actions.columns) + ", for which " +
                              std::to_string(digits) + " digits are past the limit on ";
  try {
    // Setting up and verifying take some ten long multiplications for each entry and dimension.
    Work(mpfr_multiplication_cost()).spend(10 * static_cast<double>(actions.size * actions.columns));
    if (auto certificate = Program(actions, *arguments[1].word.list).solve(digits)) return *certificate;
  } catch (const TooMuchWork&) {
    throw std::domain_error(request + "work");
  }
  throw std::domain_error(request + "precision");
}

}  // namespace tailbound::core
