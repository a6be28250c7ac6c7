#pragma once

#include <cstdint>

#include "readings/formula.hpp"
#include "special/hoeffding_bentkus.hpp"

namespace tailbound::core {

struct HoeffdingBentkusPValue {
  static constexpr bool is_algorithm = true;
  static constexpr Description description{
      .name = "hoeffding_bentkus.p_value",
      .page = "hoeffding_bentkus",
      .formula = "min(1, exp(-n kl(min(sum / n, risk), risk)), e P(Binomial(n, risk) <= ceil(sum)))",
      .guarantee =
          "If the expected loss is {risk} or more, the losses add up to {sum} or less with probability at "
          "most {value}",
      .hypotheses = "the {n} losses are independent and lie in [0, 1]",
      .requirement = "sum <= n"};
  static constexpr std::array parameters{nonnegative("sum").typically(1, 1000),
                                         count("n").typically(100, 1e5),
                                         probability("risk").typically(0.01, 0.5)};
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static Condition<R> holds(const R& sum, std::int64_t n, const R& /*risk*/) {
    return sum <= size_of<R>(n);
  }

  template <Real R>
  static R value(const R& sum, std::int64_t n, const R& risk) {
    return hoeffding_bentkus_p_value(sum, n, risk);
  }
};

}  // namespace tailbound::core
