#pragma once

#include <cstdint>

#include "readings/formula.hpp"
#include "solve/clopper_pearson.hpp"

namespace tailbound::core {

struct ClopperPearson {
  static constexpr bool is_algorithm = true;
  static constexpr std::array parameters{count("k", 0).typically(1, 1000), count("n").typically(100, 1e6),
                                         log_inverse_delta()};

  static constexpr Description describe(std::string_view name, std::string_view formula,
                                        std::string_view guarantee) {
    return {.name = name,
            .page = "clopper_pearson",
            .formula = formula,
            .guarantee = guarantee,
            .hypotheses = "{k} of {n} independent trials succeeded, each with the same probability",
            .requirement = "k <= n"};
  }

  template <Real R>
  static Condition<R> holds(std::int64_t k, std::int64_t n, const R& /*log_inverse_delta*/) {
    return decided<R>(k <= n);
  }
};

struct ClopperPearsonUpperLimit : ClopperPearson {
  static constexpr Description description = describe(
      "clopper_pearson.upper_limit", "the largest p with P(X <= k) >= delta, for X binomial with n trials",
      "The probability of success is at most {value}, except with probability {delta}");
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(std::int64_t k, std::int64_t n, const R& log_inverse_delta) {
    return clopper_pearson_upper(k, n, log_inverse_delta);
  }
};

struct ClopperPearsonLowerLimit : ClopperPearson {
  static constexpr Description description = describe(
      "clopper_pearson.lower_limit", "the least p with P(X >= k) >= delta, for X binomial with n trials",
      "The probability of success is at least {value}, except with probability {delta}");
  static constexpr auto outputs = lower_bound;

  template <Real R>
  static R value(std::int64_t k, std::int64_t n, const R& log_inverse_delta) {
    return clopper_pearson_lower(k, n, log_inverse_delta);
  }
};

struct ClopperPearsonInterval : ClopperPearson {
  static constexpr Description description =
      describe("clopper_pearson.interval", "the lower and the upper limit, each at delta / 2",
               "The probability of success lies in [{low}, {high}], except with probability {delta}");
  static constexpr auto outputs = enclosure;

  template <Real R>
  static std::array<R, 2> value(std::int64_t k, std::int64_t n, const R& log_inverse_delta) {
    const R each_side = log_inverse_delta + R::ln2();
    return {clopper_pearson_lower(k, n, each_side), clopper_pearson_upper(k, n, each_side)};
  }
};

}  // namespace tailbound::core
