#pragma once

#include <tailbound/solver.hpp>

#include "readings/formula.hpp"
#include "solve/certificate.hpp"

namespace tailbound::core {

struct LinearAsymptoticConstant {
  static constexpr Description description{
      .name = "linear.asymptotic_constant",
      .page = "asymptotic_constant",
      .formula =
          "the least sum of allocation * gap for which a' H^-1 a <= gap^2 / 2 for each suboptimal action a, "
          "where "
          "H is the sum of allocation * b b' over the actions b",
      .guarantee =
          "Every consistent policy's regret over ln n has a lower limit of at least c, which lies in [{low}, "
          "{high}] and is no bound at any finite n",
      .hypotheses = "the noise is standard normal",
      .requirement = "actions that span the space or are all parallel, and one best action under theta"};
  static constexpr std::array parameters{matrix(real("actions")), list(real("theta"), 1)};
  static constexpr catalogue::Solver solver{.witness = "allocation", .digits = 6};

  /// The two bounds differ by less than 10^-digits of the lower one.
  static Certificate certify(const catalogue::Argument* arguments, int digits);
};

}  // namespace tailbound::core
