// Turns a guess at an optimal design into bounds, in interval arithmetic.
#include "solve/design.hpp"

namespace tailbound::core {
namespace {

/// The lower triangle of a symmetric matrix, by rows.
using Triangle = std::vector<Coordinates>;

Triangle zeros(std::size_t rank) {
  Triangle matrix;
  for (std::size_t i = 0; i < rank; ++i) matrix.emplace_back(i + 1, Precise(0));
  return matrix;
}

void add_outer_product(Triangle& matrix, const Precise& weight, const Coordinates& x) {
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    const Precise scaled = weight * x[i];
    for (std::size_t j = 0; j <= i; ++j) matrix[i][j] = matrix[i][j] + scaled * x[j];
  }
}

Precise dot(const Coordinates& x, const Coordinates& y, std::size_t size) {
  Precise total = 0;
  for (std::size_t i = 0; i < size; ++i) total = total + x[i] * y[i];
  return total;
}

Precise quadratic_form(const Triangle& matrix, const Coordinates& x) {
  Precise total = 0;
  for (std::size_t i = 0; i < x.size(); ++i)
    total = total + x[i] * (2 * dot(matrix[i], x, i) + matrix[i][i] * x[i]);
  return total;
}

/// L^-1 x on the first `size` coordinates.
Coordinates substitute(const Triangle& factor, const Coordinates& x, std::size_t size) {
  Coordinates y;
  y.reserve(size + 1);
  for (std::size_t i = 0; i < size; ++i) y.push_back((x[i] - dot(factor[i], y, i)) / factor[i][i]);
  return y;
}

/// Encloses the L with L L' = matrix, if that is certainly positive definite.
std::optional<Triangle> cholesky(const Triangle& matrix) {
  Triangle factor;
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    Coordinates row = substitute(factor, matrix[i], i);
    const Precise pivot = matrix[i][i] - dot(row, row, i);
    if (!certainly(0 < pivot)) return std::nullopt;
    row.push_back(sqrt(pivot));
    factor.push_back(std::move(row));
  }
  return factor;
}

/// The largest v' M^-1 v.
Precise worst_variance(const DesignProblem& problem, const Design& design) {
  const std::size_t rank = problem.rank();
  Triangle information = zeros(rank);
  for (std::size_t i = 0; i < design.items.size(); ++i) {
    if (!certainly(0 <= design.weights[i])) return Precise::infinity();
    add_outer_product(information, design.weights[i], problem.probes[design.items[i]]);
  }
  const std::optional<Triangle> factor = cholesky(information);
  if (!factor) return Precise::infinity();
  Precise worst = 0;
  for (const Coordinates& target : problem.targets) {
    const Coordinates whitened = substitute(*factor, target, rank);
    worst = max(worst, dot(whitened, whitened, rank));
  }
  return worst;
}

/// The sum of <v_a, z_a>^2, over the largest sum of <u_b, z_a>^2.
Precise dual_value(const DesignProblem& problem, const Design& design) {
  Triangle spread = zeros(problem.rank());
  Precise needed = 0;
  for (std::size_t i = 0; i < design.items.size(); ++i) {
    add_outer_product(spread, 1, design.duals[i]);
    needed = needed + square(dot(problem.targets[design.items[i]], design.duals[i], problem.rank()));
  }
  Precise best_yield = 0;
  for (const Coordinates& probe : problem.probes) best_yield = max(best_yield, quadratic_form(spread, probe));
  return needed / best_yield;
}

}  // namespace

DesignBounds verify(const DesignProblem& problem, const Design& design) {
  return {upper_end(worst_variance(problem, design)), lower_end(dual_value(problem, design))};
}

}  // namespace tailbound::core
