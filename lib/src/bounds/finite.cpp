#include "bounds/finite.hpp"

#include <string>

namespace tailbound::core {

std::vector<NamedTree> Finite::trees(int /*variant*/) {
  const Values<Expression> values{0};
  const Values<Expression> weights{1};
  const Expression lambda(Operation::variable, {}, 2);
  const Expression target(Operation::variable, {}, 3);
  const std::vector<std::string> law{"values", "weights"};
  std::vector<NamedTree> trees{{"_requirement", law, holds(values, weights).tree()},
                               {"_constant", law, constant(values, weights).tree()}};
  const auto add_certificates = [&](const std::string& name, const Tangent<Expression>& psi) {
    trees.push_back({name + "_rate",
                     {"values", "weights", "lambda", "epsilon"},
                     RateGoal<Expression>{target}.attained(lambda, psi)});
    trees.push_back({name + "_deviation",
                     {"values", "weights", "lambda", "level"},
                     -DeviationGoal<Expression>{target}.attained(lambda, psi)});
  };
  const auto add_side = [&](const std::string& side, const auto& psi) {
    trees.push_back({side + "_top", law, psi.top()});
    trees.push_back({side + "_top_rate", law, psi.top_rate()});
    add_certificates(side + "_near", psi.near_zero(lambda));
    add_certificates(side + "_far", psi.far_out(lambda));
  };
  add_side("_above", FiniteLogMgf<Expression, Side::upper>(values, weights));
  add_side("_below", FiniteLogMgf<Expression, Side::lower>(values, weights));
  return trees;
}

}  // namespace tailbound::core
