#pragma once

#include "readings/formula.hpp"

namespace tailbound::core {

struct Subgaussian {
  static constexpr Description description{
      .name = "subgaussian",
      .page = "subgaussian",
      .formula = "I = epsilon^2 / (2 sigma^2)",
      .hypotheses = "the terms are independent and {sigma}-subgaussian about their means"};
  static constexpr std::array parameters{nonnegative("sigma")};
  static constexpr bool is_centred = true;

  template <Real R>
  static Condition<R> constant(const R& sigma) {
    return sigma <= 0;
  }

  template <Real R>
  static R rate(const R& eps, const R& sigma) {
    return square(eps / sigma) / 2;
  }

  template <Real R>
  static R deviation(const R& level, const R& sigma) {
    return sigma * sqrt(2 * level);
  }
};

struct SubgaussianScale {
  static constexpr Description description{.name = "subgaussian.scale",
                                           .page = "subgaussian",
                                           .formula = "|factor| sigma",
                                           .guarantee = "X times {factor} is {value}-subgaussian",
                                           .hypotheses = "X is {sigma}-subgaussian"};
  static constexpr std::array parameters{nonnegative("sigma"), real("factor")};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& sigma, const R& factor) {
    return select(sigma <= 0 || abs(factor) <= 0, 0, abs(factor) * sigma);
  }
};

struct SubgaussianSum {
  static constexpr std::string_view guarantee = "The sum of the terms is {value}-subgaussian";
  static constexpr std::array parameters{list(nonnegative("sigmas"))};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;
};

struct SubgaussianIndependentSum : SubgaussianSum {
  static constexpr Description description{
      .name = "subgaussian.independent_sum",
      .page = "subgaussian",
      .formula = "sqrt(sum of sigmas^2)",
      .guarantee = guarantee,
      .hypotheses = "the terms are independent, and subgaussian with the constants {sigmas}"};

  template <Real R>
  static R value(const Values<R>& sigmas) {
    return sqrt(sum([](const R& sigma) { return square(sigma); }, sigmas));
  }
};

struct SubgaussianDependentSum : SubgaussianSum {
  static constexpr Description description{
      .name = "subgaussian.dependent_sum",
      .page = "subgaussian",
      .formula = "sum of sigmas",
      .guarantee = guarantee,
      .hypotheses = "the terms, dependent or not, are subgaussian with the constants {sigmas}"};

  template <Real R>
  static R value(const Values<R>& sigmas) {
    return select(all([](const R& sigma) { return sigma <= 0; }, sigmas), 0,
                  sum([](const R& sigma) { return sigma; }, sigmas));
  }
};

struct SubgaussianOfTails {
  static constexpr Description description{
      .name = "subgaussian.of_tails",
      .page = "subgaussian",
      .formula = "sqrt(5) scale",
      .guarantee = "X is {value}-subgaussian",
      .hypotheses = "X has mean 0, and P(|X| >= t) <= 2 exp(-t^2 / (2 * {scale}^2)) for all t > 0"};
  static constexpr std::array parameters{nonnegative("scale")};
  static constexpr bool is_centred = true;
  static constexpr auto outputs = upper_bound;

  template <Real R>
  static R value(const R& scale) {
    return select(scale <= 0, 0, sqrt(R(5)) * scale);
  }
};

}  // namespace tailbound::core
