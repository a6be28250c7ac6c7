#include "streams/unlisted.hpp"

#include "bounds/mean.hpp"
#include "engine/entries.hpp"

namespace tailbound::core {
namespace {

template <Side Asked>
struct SummaryLimit {
  static constexpr bool is_algorithm = true;
  static constexpr Description description = MeanLimit<Asked>::description;
  static constexpr auto parameters = join(
      join(std::array{choice("method", method_names), count("n"), real("sum"), nonnegative("sum_of_squares")},
           range_parameters),
      std::array{log_inverse_delta()});
  static constexpr auto outputs = MeanLimit<Asked>::outputs;

  template <Real R>
  static Condition<R> holds(Method /*method*/, std::int64_t /*n*/, const R& /*sum*/, const R& /*squares*/,
                            const R& low, const R& high, const R& /*risk*/) {
    return ProperRange::holds(low, high);
  }

  template <Real R>
  static auto value(Method method, std::int64_t n, const R& sum, const R& squares, const R& low,
                    const R& high, const R& risk) {
    if (!WorkingPrecision::keeps_rationals()) return undecided<Asked, R>();
    return limits_in_range<Asked>(method, reduce(method, n, sum, squares, low, high), low, high,
                                  risk_per_side(method, Asked, risk));
  }
};

struct TwoSidedRisk {
  static constexpr Description description{.name = "risk",
                                           .page = "confidence_sequences",
                                           .formula = "ln(2/delta)",
                                           .hypotheses = "",
                                           .requirement = ProperRange::requirement};
  static constexpr auto parameters = join(range_parameters, std::array{log_inverse_delta()});
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static Condition<R> holds(const R& low, const R& high, const R& /*risk*/) {
    return ProperRange::holds(low, high);
  }

  template <Real R>
  static R value(const R& /*low*/, const R& /*high*/, const R& risk) {
    return plus_log_sides(risk, Side::both);
  }
};

/// Never destroyed, like the catalogue's own.
template <class F>
const Entry& entry_of() {
  static const catalogue::Implementation implementation{{}, enclose<F>, nullptr, 0, word_count<F>};
  static const Entry* const entry = new Entry{.name = std::string(F::description.name),
                                              .parameters = F::parameters,
                                              .outputs = F::outputs,
                                              .formula = {},
                                              .guarantee = std::string(F::description.guarantee),
                                              .hypotheses = F::description.hypotheses,
                                              .requirement = F::description.requirement,
                                              .page = {},
                                              .theorem = {},
                                              .implementation = &implementation};
  return *entry;
}

}  // namespace

const Entry& summary_entry(Side side) {
  return side == Side::upper   ? entry_of<SummaryLimit<Side::upper>>()
         : side == Side::lower ? entry_of<SummaryLimit<Side::lower>>()
                               : entry_of<SummaryLimit<Side::both>>();
}

const Entry& two_sided_risk_entry() { return entry_of<TwoSidedRisk>(); }

}  // namespace tailbound::core
