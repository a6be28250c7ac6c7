// Limits for a mean from data. Each method is written once, as a lower limit on the scale [0, 1].
#pragma once

#include <array>
#include <string_view>

#include "data/reduction.hpp"
#include "readings/formula.hpp"
#include "readings/union_bound.hpp"
#include "solve/clopper_pearson.hpp"
#include "solve/kl_inverse.hpp"

namespace tailbound::core {

/// The mean once the mass sqrt(risk / 2n) has moved from the largest values to 0.
template <Real R>
R dkw_lower_limit(const Statistics<R>& s, const R& n, const R& risk) {
  const R part = min(n, sqrt(n * risk / 2)) - R::of_count(s.dropped);
  const R tangent = (s.kept_sum - part * s.largest_kept) / n;
  // The limit is convex in the mass, and equals this tangent while the part is in [0, 1].
  return hull(tangent, tangent + positive_part(max(-part, part - 1)) / n);
}

/// Not yet cut to [0, 1]. `risk` is ln(1/delta) for this side.
template <Real R>
R unit_lower_limit(Method method, const Statistics<R>& s, const R& risk) {
  const R n = R::of_count(s.count);
  const auto empirical_bernstein = [&](const R& variance, const R& level, const R& slack) {
    return s.mean - (sqrt(2 * variance * level / n) + slack * level);
  };
  switch (method) {
    case Method::hoeffding:
      return s.mean - sqrt(risk / (2 * n));
    case Method::kl:
      return kl_lower_limit(s.mean, risk / n);
    case Method::maurer_pontil: {
      if (s.count == 1) return 0;
      const R degrees = R::of_count(s.count - 1);
      return empirical_bernstein(s.spread / degrees, risk + R::ln2(), 7 / (3 * degrees));
    }
    case Method::audibert:
      return empirical_bernstein(s.spread / n, risk + positive_part(log(R(3))), 3 / n);
    case Method::hoeffding_bentkus:
      return min(s.mean, max(kl_lower_limit(s.mean, risk / n),
                             clopper_pearson_lower(s.whole_sum, s.count, risk + 1)));
    case Method::dkw:
      return dkw_lower_limit(s, n, risk);
    case Method::clopper_pearson:
      return clopper_pearson_lower(s.whole_sum, s.count, risk);
    case Method::betting:
      break;
  }
  return s.betting_limit;
}

template <Real R>
R risk_per_side(Method method, Side side, const R& risk) {
  return method == Method::audibert ? risk : plus_log_sides(risk, side);
}

/// Leaves the call to MPFR, or to its pass that keeps rationals.
template <Side Asked, Real R>
auto undecided() {
  if constexpr (Asked == Side::both) {
    return std::array{R::unknown(), R::unknown()};
  } else {
    return R::unknown();
  }
}

/// Each end moves in from its own end of the range, so a limit that is very near it keeps its digits.
template <Side Asked, Real R>
auto limits_in_range(Method method, const Reduction<R>& reduction, const R& low, const R& high,
                     const R& risk) {
  const auto margin = [&](const Statistics<R>& statistics) {
    return positive_part(high - low) * positive_part(unit_lower_limit(method, statistics, risk));
  };
  const auto cut = [&](const R& limit) { return min(max(limit, low), high); };
  if constexpr (Asked == Side::both) {
    return std::array{cut(low + margin(reduction.data)), cut(high - margin(reduction.mirrored))};
  } else {
    return cut(Asked == Side::lower ? low + margin(reduction.data) : high - margin(reduction.mirrored));
  }
}

template <class F>
Reduction<Fast<F>> reduce(Method method, Side side, const catalogue::List& data, const Fast<F>& low,
                          const Fast<F>& high, const Fast<F>& risk) {
  const Reduction<Bracket> found =
      reduce(method, side, data, low.lo.first(), high.lo.first(), risk.hi.first());
  const auto enclosure = [](Bracket x) { return Fast<F>(x.lo, x.hi, true); };
  return {converted(found.data, enclosure), converted(found.mirrored, enclosure)};
}

/// Whether this number type can settle the call. The data are reduced exactly, which needs rationals.
inline bool can_reduce(Method method, const Precise& risk) {
  if (method == Method::dkw && certainly(risk < Precise::ln2())) refuse_delta_for_dkw(risk);
  return WorkingPrecision::keeps_rationals();
}

template <class F>
bool can_reduce(Method method, const Fast<F>& risk) {
  if (method == Method::dkw) return certainly(Fast<F>::ln2() <= risk);
  return method != Method::betting || betting_risk(risk.lo.first()) == betting_risk(risk.hi.first());
}

/// In the order of Method.
inline constexpr std::array<std::string_view, 8> method_names{
    "hoeffding", "kl", "maurer_pontil", "audibert", "hoeffding_bentkus", "dkw", "clopper_pearson", "betting"};

inline constexpr std::array range_parameters{real("low").typically(-1, 0), real("high").typically(1, 2)};

struct ProperRange {
  static constexpr std::string_view requirement = "low < high";

  template <Real R>
  static Condition<R> holds(const R& low, const R& high) {
    return low < high;
  }
};

/// `Asked` is the side of the limit.
template <Side Asked>
struct MeanLimit {
  template <class T>
  static constexpr T by_side(T upper, T lower, T both) {
    return Asked == Side::upper ? upper : Asked == Side::lower ? lower : both;
  }

  static constexpr bool is_algorithm = true;
  static constexpr Description description{
      .name = by_side("mean.upper_limit", "mean.lower_limit", "mean.interval"),
      .page = "mean",
      .formula = by_side("an upper confidence limit for the mean of data in [low, high]",
                         "a lower confidence limit for the mean of data in [low, high]",
                         "a confidence interval for the mean of data in [low, high]"),
      .guarantee = by_side(
          "By the method {method}, the true mean is at most {value}, except with probability {delta}",
          "By the method {method}, the true mean is at least {value}, except with probability {delta}",
          "By the method {method}, the true mean lies in [{low}, {high}], except with probability {delta}"),
      .hypotheses = "{data} are independent draws from one distribution that stays in the range",
      .requirement = ProperRange::requirement};
  static constexpr auto parameters = join(
      join(std::array{choice("method", method_names), list(real("data").typically(0, 1))}, range_parameters),
      std::array{log_inverse_delta()});
  static constexpr auto outputs = [] {
    if constexpr (Asked == Side::both) {
      return enclosure;
    } else {
      return Asked == Side::upper ? upper_bound : lower_bound;
    }
  }();

  template <Real R>
  static Condition<R> holds(Method /*method*/, const Values<R>& /*data*/, const R& low, const R& high,
                            const R& /*risk*/) {
    return ProperRange::holds(low, high);
  }

  template <Real R>
  static R magnitude(Method /*method*/, const Values<R>& /*data*/, const R& low, const R& high,
                     const R& /*risk*/) {
    return positive_part(high - low);
  }

  template <Real R>
  static auto value(Method method, const Values<R>& data, const R& low, const R& high, const R& total_risk) {
    const R risk = risk_per_side(method, Asked, total_risk);
    if (!can_reduce(method, risk)) return undecided<Asked, R>();
    return limits_in_range<Asked>(method, reduce(method, Asked, *data.list, low, high, risk), low, high,
                                  risk);
  }
};

}  // namespace tailbound::core
