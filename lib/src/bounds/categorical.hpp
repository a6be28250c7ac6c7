#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

/// The inequality of Bretagnolle, Huber and Carol.
struct Categorical {
  static constexpr bool is_centred = true;
  static constexpr std::string_view hypotheses =
      "the draws are independent, from one law on {categories} categories";
  static constexpr Parameter categories = count("categories").typically(2, 100);

  /// n epsilon^2 where the bound meets the risk.
  template <Real R>
  static R needed(const R& m, const R& risk) {
    return 2 * (risk + m * R::ln2());
  }
};

struct CategoricalTail : Categorical {
  static constexpr Description description{
      .name = "categorical.tail",
      .page = "categorical",
      .formula = "min(1, 2^categories exp(-n epsilon^2 / 2)); 1 if epsilon <= 0",
      .guarantee =
          "The frequencies of {n} draws are at L1 distance {epsilon} or more from their law with probability "
          "at most {value}",
      .hypotheses = hypotheses};
  static constexpr std::array parameters{categories, count("n"), real("epsilon").typically(0.02, 0.5)};
  static constexpr auto outputs = upper_probability;

  template <Real R>
  static R value(const R& m, const R& n, const R& epsilon) {
    return select(epsilon <= 0, 1, min(1, exp(m * R::ln2() - n * square(epsilon) / 2)));
  }
};

struct CategoricalRadius : Categorical {
  static constexpr Description description{.name = "categorical.radius",
                                           .page = "categorical",
                                           .formula = "sqrt(2 (ln(1 / delta) + categories ln 2) / n)",
                                           .guarantee =
                                               "The frequencies of {n} draws are at L1 distance more than "
                                               "{value} from their law with probability at most {delta}",
                                           .hypotheses = hypotheses};
  static constexpr std::array parameters{categories, count("n"), log_inverse_delta()};
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& m, const R& n, const R& risk) {
    return sqrt(needed(m, risk) / n);
  }
};

struct CategoricalSampleSize : Categorical {
  static constexpr Description description{
      .name = "categorical.sample_size",
      .page = "categorical",
      .formula = "the least n with 2^categories exp(-n epsilon^2 / 2) <= delta",
      .guarantee =
          "The frequencies of {value} or more draws are at L1 distance {epsilon} or more from their law with "
          "probability at most {delta}",
      .hypotheses = hypotheses};
  static constexpr std::array parameters{categories, positive("epsilon").typically(0.02, 0.5),
                                         log_inverse_delta()};
  static constexpr auto outputs = least_integer("epsilon");

  template <Real R>
  static R value(const R& m, const R& eps, const R& risk) {
    return max(1, needed(m, risk) / square(eps));
  }
};

}  // namespace tailbound::core
