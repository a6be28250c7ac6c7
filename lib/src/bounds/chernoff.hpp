#pragma once

#include <cstddef>

#include "log_mgf/program.hpp"
#include "readings/formula.hpp"
#include "solve/legendre.hpp"

namespace tailbound::core {

/// A compiled log-MGF on one side of 0. The last row of its matrix names the rows that hold the Results.
template <Real R>
class CompiledLogMgf {
 public:
  static constexpr bool may_overflow = true;
  /// `low` and `high` enclose the value too. They cost more, and keep their digits near 0.
  enum Results { value, slope, low, high };

  CompiledLogMgf(const catalogue::List& program, Side side, const R& limit)
      : ends_(program.values + program.size - program_columns),
        mirrored_(side == Side::lower),
        limit_(limit),
        machine_(program.values, program.size / program_columns) {}

  [[nodiscard]] Tangent<R> at(const R& lambda) const {
    machine_.start(mirrored_ ? -lambda : lambda);
    R psi = result(value);
    if (!certainly(upper_end(psi) - lower_end(psi) <= lower_end(psi) * wanted_accuracy<R>() / 8)) {
      psi = min(max(psi, lower_end(result(low))), upper_end(result(high)));
    }
    return {psi, mirrored_ ? -result(slope) : result(slope)};
  }
  static R least() { return abs(R::of_double(smallest_double)); }
  [[nodiscard]] R limit() const { return limit_; }

 private:
  [[nodiscard]] const R& result(Results which) const {
    return machine_.result(static_cast<std::size_t>(ends_[which]));
  }

  const double* ends_;
  bool mirrored_;
  R limit_;
  mutable Machine<R> machine_;
};

/// Not in the catalogue, as its parameters are made by tailbound::chernoff and not by a request.
struct Chernoff {
  static constexpr Description description{
      .name = "chernoff",
      .page = "chernoff",
      .formula = "I = the supremum of l epsilon - log_mgf(l) over the range of l, with -l in log_mgf below",
      .hypotheses =
          "the terms are independent, and on that range log_mgf bounds the centred log-MGF of each"};
  /// How far lambda may go below 0, and above.
  static constexpr std::array parameters{matrix(real("log_mgf")), nonnegative("lambda_below"),
                                         nonnegative("lambda_above")};
  static constexpr bool is_algorithm = true;

  template <Side Towards>
  struct OneSide {
    template <Real R>
    [[gnu::noinline]] static R rate(const R& eps, const Values<R>& program, const R& below, const R& above) {
      const R& limit = Towards == Side::upper ? above : below;
      if (certainly(limit <= CompiledLogMgf<R>::least() || eps <= 0)) return 0;
      return legendre_rate(CompiledLogMgf<R>(*program.list, Towards, limit), eps, R(1));
    }

    template <Real R>
    [[gnu::noinline]] static R deviation(const R& level, const Values<R>& program, const R& below,
                                         const R& above) {
      const R& limit = Towards == Side::upper ? above : below;
      if (certainly(limit <= CompiledLogMgf<R>::least())) return R::infinity();
      if (certainly(level <= 0)) return 0;
      return legendre_deviation(CompiledLogMgf<R>(*program.list, Towards, limit), level, R(1));
    }
  };
  using Above = OneSide<Side::upper>;
  using Below = OneSide<Side::lower>;
};

}  // namespace tailbound::core
