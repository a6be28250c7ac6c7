// Searches for an optimal design: a barrier method on a few items, which grow by those that are most missed.
#include <algorithm>
#include <cmath>
#include <utility>

#include "number/big_float.hpp"
#include "solve/design.hpp"
#include "solve/work.hpp"

// Sums must run in one order on every CPU, so Eigen may look neither at its vectors nor at its caches.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_DONT_PARALLELIZE
#define EIGEN_NO_CPUID
#define EIGEN_DEFAULT_L1_CACHE_SIZE 32768
#define EIGEN_DEFAULT_L2_CACHE_SIZE 262144
#define EIGEN_DEFAULT_L3_CACHE_SIZE 2097152
// Under its own name, the linker could merge this copy with a user's, built with other settings.
#define Eigen tailbound_eigen
#include <Eigen/Cholesky>

template <>
struct Eigen::NumTraits<tailbound::core::BigFloat> : GenericNumTraits<tailbound::core::BigFloat> {
  enum : std::uint8_t { IsSigned = 1, ReadCost = 10, AddCost = 50, MulCost = 50 };
};

namespace tailbound::core {
namespace {

using std::sqrt;
using Items = std::vector<std::size_t>;
template <class T>
using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;
template <class T>
using Vector = Eigen::Matrix<T, Eigen::Dynamic, 1>;

/// Probes and targets as columns.
template <class T>
struct Columns {
  Matrix<T> probes;
  Matrix<T> targets;

  [[nodiscard]] Columns subset(const Items& items) const {
    return {probes(Eigen::all, items), targets(Eigen::all, items)};
  }

  [[nodiscard]] Eigen::LLT<Matrix<T>> information(const Vector<T>& weights) const {
    const Matrix<T> weighted = probes * weights.asDiagonal();
    return Eigen::LLT<Matrix<T>>(Matrix<T>(weighted * probes.transpose()));
  }

  /// In the coordinates where the information is the identity.
  [[nodiscard]] Columns whitened(const Eigen::LLT<Matrix<T>>& information) const {
    return {information.matrixL().solve(probes), information.matrixL().solve(targets)};
  }

  [[nodiscard]] Vector<T> variances() const { return targets.colwise().squaredNorm().transpose(); }

  /// The sum of multiplier * target * target'.
  [[nodiscard]] Matrix<T> demand(const Vector<T>& multipliers) const {
    const Matrix<T> weighted = targets * multipliers.asDiagonal();
    return weighted * targets.transpose();
  }

  /// What a unit of weight on each probe is worth. It costs 1.
  [[nodiscard]] Vector<T> yields(const Matrix<T>& demand) const {
    const Matrix<T> image = demand * probes;
    return probes.cwiseProduct(image).colwise().sum().transpose();
  }
};

template <class T>
struct PrimalDual {
  Vector<T> weights;
  Vector<T> multipliers;
};

/// Strictly feasible weights. The barrier there is sum(weight) - mu sum(ln weight) - mu sum(ln margin).
template <class T>
struct Point {
  Vector<T> weights;
  Columns<T> whitened;
  /// 1 - variance.
  Vector<T> margins;

  static std::optional<Point> at(const Columns<T>& columns, const Vector<T>& weights) {
    if (!(weights.array() > T(0)).all()) return std::nullopt;
    const auto information = columns.information(weights);
    if (information.info() != Eigen::Success) return std::nullopt;
    Point point{weights, columns.whitened(information), {}};
    point.margins = T(1) - point.whitened.variances().array();
    if (!(point.margins.array() > T(0)).all()) return std::nullopt;
    return point;
  }

  [[nodiscard]] Vector<T> multipliers(const T& mu) const { return mu / margins.array(); }

  [[nodiscard]] Vector<T> gradient(const T& mu) const {
    return T(1) - whitened.yields(whitened.demand(multipliers(mu))).array() - mu / weights.array();
  }
};

/// The barrier's Hessian is A + J' diag(mu / margin^2) J, where -J is the Jacobian of the variances. Forming
/// that sum would square the condition number, so the two parts are factored in turn.
template <class T>
class NewtonSystem {
 public:
  NewtonSystem(const Point<T>& point, const T& mu) {
    const auto& [probes, targets] = point.whitened;
    const Matrix<T> image = point.whitened.demand(point.multipliers(mu)) * probes;
    Matrix<T> curvature = T(2) * inner_products(probes, probes).cwiseProduct(inner_products(probes, image));
    curvature.diagonal().array() += mu / point.weights.array().square();
    curvature_.compute(curvature);
    jacobian_ = curvature_.matrixL().solve(Matrix<T>(inner_products(probes, targets).cwiseAbs2()));
    // The factorization reads only the lower triangle.
    Matrix<T> complement = Matrix<T>::Zero(jacobian_.cols(), jacobian_.cols());
    complement.template triangularView<Eigen::Lower>() = jacobian_.transpose().lazyProduct(jacobian_);
    complement.diagonal().array() += point.margins.array().square() / mu;
    complement_.compute(complement);
  }

  [[nodiscard]] bool is_definite() const {
    return curvature_.info() == Eigen::Success && complement_.info() == Eigen::Success;
  }

  /// The changes that cancel a gradient, to first order.
  [[nodiscard]] PrimalDual<T> step(const Vector<T>& gradient) const {
    const Vector<T> reduced = curvature_.matrixL().solve(gradient);
    const Vector<T> multipliers = complement_.solve(Vector<T>(jacobian_.transpose() * reduced));
    return {curvature_.matrixU().solve(Vector<T>(jacobian_ * multipliers - reduced)), multipliers};
  }

 private:
  static Matrix<T> inner_products(const Matrix<T>& left, const Matrix<T>& right) {
    return left.transpose() * right;
  }

  Eigen::LLT<Matrix<T>> curvature_;
  /// L^-1 J', where A = L L'.
  Matrix<T> jacobian_;
  Eigen::LLT<Matrix<T>> complement_;
};

/// Shortens a Newton step until it is feasible and the barrier still falls at its end.
template <class T>
std::optional<Point<T>> descend(const Columns<T>& columns, const Point<T>& from, const Vector<T>& step,
                                const T& mu, bool is_near_centre) {
  for (T length = 1; length > T(1e-9); length *= T(0.7)) {
    auto next = Point<T>::at(columns, from.weights + length * step);
    if (next && (is_near_centre || next->gradient(mu).dot(step) <= T(0))) return next;
  }
  return std::nullopt;
}

/// Where the path is straight, each weight and margin either stays or shrinks like mu. Only there is a long
/// step near the path at its end; after a short one, a few Newton steps find it anyway.
template <class T>
bool keeps_pace(const Vector<T>& ratios, const T& shrink) {
  return std::all_of(ratios.begin(), ratios.end(), [&](const T& ratio) {
    return ratio >= shrink / T(2) && (shrink > T(0.005) || ratio <= T(2) * shrink || ratio >= T(0.75));
  });
}

/// Follows the tangent of the central path to `shrink` times mu, or less far if the path bends away, and
/// leaves in `shrink` how far it went.
template <class T>
std::optional<Point<T>> advance(const Columns<T>& columns, const Point<T>& from, const Vector<T>& centre,
                                const Vector<T>& tangent, T& shrink) {
  for (; shrink < T(0.999); shrink = sqrt(shrink)) {
    auto next = Point<T>::at(columns, centre + (T(1) - shrink) * tangent);
    if (next && keeps_pace<T>(next->weights.cwiseQuotient(from.weights), shrink) &&
        keeps_pace<T>(next->margins.cwiseQuotient(from.margins), shrink)) {
      return next;
    }
  }
  return std::nullopt;
}

/// Near the central path, at this mu.
template <class T>
struct Optimum : PrimalDual<T> {
  T mu;
};

template <class T>
std::optional<Optimum<T>> follow_central_path(const Columns<T>& columns, const T& slack, Work& work);

/// Equal weights, just feasible, cost at most their number times the optimum, however the items are scaled.
template <class T>
std::optional<Point<T>> cold_start(const Columns<T>& columns, T& mu) {
  const Vector<T> ones = Vector<T>::Ones(columns.probes.cols());
  const T level = T(2) * columns.whitened(columns.information(ones)).variances().maxCoeff();
  mu = level / T(4);
  return Point<T>::at(columns, level * ones);
}

std::optional<Point<double>> start(const Columns<double>& columns, double& mu) {
  return cold_start(columns, mu);
}

/// Doubles can follow the first part of the path, which takes the most steps.
std::optional<Point<BigFloat>> start(const Columns<BigFloat>& columns, BigFloat& mu) {
  Work work(1);
  const Columns<double> rounded{columns.probes.cast<double>(), columns.targets.cast<double>()};
  if (const auto rough = follow_central_path(rounded, 1e-7, work)) {
    mu = rough->mu;
    if (auto point = Point<BigFloat>::at(columns, rough->weights.cast<BigFloat>())) return point;
  }
  return cold_start(columns, mu);
}

template <class T>
std::optional<Optimum<T>> follow_central_path(const Columns<T>& columns, const T& slack, Work& work) {
  constexpr int usual_steps = 40;
  constexpr int max_centring_steps = 200;
  const auto size = static_cast<double>(columns.probes.cols());
  const double step_cost = size * size * (2 * size + 8 * static_cast<double>(columns.probes.rows()));
  work.spend(step_cost, usual_steps);

  const Vector<T> ones = Vector<T>::Ones(columns.probes.cols());
  T mu = 0;
  std::optional<Point<T>> point = start(columns, mu);
  T shrink = 0.1;
  for (int centring_steps = 0; point && centring_steps < max_centring_steps; ++centring_steps) {
    work.spend(step_cost);
    const NewtonSystem<T> system(*point, mu);
    if (!system.is_definite()) break;
    const Vector<T> gradient = point->gradient(mu);
    const PrimalDual<T> step = system.step(gradient);
    const T decrement = -gradient.dot(step.weights) / mu;
    const T gap = T(2 * size) * mu / point->weights.sum();
    const bool is_last = gap <= slack;
    shrink = std::max(shrink, slack / gap / T(2));
    // The tangent errs by the root of the decrement, which must be less than what a step leaves.
    if (!(decrement <= (is_last ? sqrt(gap) / T(100) : shrink * shrink / T(16)))) {
      point = descend(columns, *point, step.weights, mu, decrement < T(0.1));
      continue;
    }
    const Vector<T> centre = point->weights + step.weights;
    if (is_last) return Optimum<T>{{centre, (point->multipliers(mu) + step.multipliers).cwiseMax(T(0))}, mu};
    point = advance(columns, *point, centre, system.step(ones).weights, shrink);
    mu *= shrink;
    shrink *= shrink;
    centring_steps = 0;
  }
  return std::nullopt;
}

/// Adds up to `count` items from outside, those whose scores exceed `limit` by most.
template <class T>
void add_most_missed(Items& items, const Columns<T>& all, const Vector<T>& scores, const T& limit,
                     std::size_t count) {
  const auto score = [&](std::size_t item) -> const T& { return scores(static_cast<Eigen::Index>(item)); };
  const auto probe = [&](std::size_t item) { return all.probes.col(static_cast<Eigen::Index>(item)); };
  std::vector<bool> present(static_cast<std::size_t>(scores.size()));
  for (const std::size_t item : items) present[item] = true;
  Items missed;
  for (std::size_t item = 0; item < present.size(); ++item) {
    if (!present[item] && score(item) > limit) missed.push_back(item);
  }
  std::ranges::stable_sort(missed, [&](std::size_t a, std::size_t b) { return score(a) > score(b); });
  // One of an item's copies is enough.
  const auto copies = std::unique(missed.begin(), missed.end(), [&](std::size_t a, std::size_t b) {
    return score(a) == score(b) && probe(a) == probe(b);
  });
  const auto distinct = std::min(static_cast<std::ptrdiff_t>(count), copies - missed.begin());
  items.insert(items.end(), missed.begin(), missed.begin() + distinct);
}

template <class T>
Matrix<T> as_columns(const std::vector<Coordinates>& vectors) {
  Matrix<T> matrix(vectors.front().size(), vectors.size());
  T* next = matrix.data();
  for (const Coordinates& vector : vectors) {
    for (const Precise& x : vector) *next++ = static_cast<T>(BigFloat(x));
  }
  return matrix;
}

template <class T>
Coordinates as_coordinates(const Vector<T>& vector) {
  Coordinates coordinates;
  for (const T& x : vector) coordinates.push_back(static_cast<Precise>(BigFloat(x)));
  return coordinates;
}

template <class T>
std::optional<Design> search(const DesignProblem& problem, const T& slack, Items items, Work& work) {
  const Columns<T> all{as_columns<T>(problem.probes), as_columns<T>(problem.targets)};
  // The longest target sets the scale. Without it, all targets could have underflowed.
  if (items.empty()) add_most_missed<T>(items, all, all.variances(), 0, 1);
  items.insert(items.end(), problem.basis.begin(), problem.basis.end());
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  while (true) {
    const Columns<T> chosen = all.subset(items);
    const std::optional<Optimum<T>> optimum = follow_central_path(chosen, slack, work);
    if (!optimum) return std::nullopt;
    work.spend(3 * static_cast<double>(all.probes.size() * all.probes.rows()));
    const auto information = chosen.information(optimum->weights);
    const Columns<T> whitened = all.whitened(information);
    const Vector<T> variances = whitened.variances();
    const Vector<T> yields = whitened.yields(whitened.subset(items).demand(optimum->multipliers));
    const std::size_t size = items.size();
    add_most_missed<T>(items, all, variances, T(1) + slack, problem.rank() + size / 8);
    add_most_missed<T>(items, all, yields, T(1) + slack, problem.rank() + size / 8);
    if (items.size() > size) continue;

    Design design{items, as_coordinates<T>(optimum->weights), {}, {}};
    const Matrix<T> duals = information.solve(chosen.targets) * optimum->multipliers.cwiseSqrt().asDiagonal();
    for (const auto& dual : duals.colwise()) design.duals.push_back(as_coordinates<T>(dual));
    std::ranges::copy_if(items, std::back_inserter(design.support), [&](std::size_t item) {
      const auto index = static_cast<Eigen::Index>(item);
      return std::max(variances(index), yields(index)) > T(0.95);
    });
    return design;
  }
}

}  // namespace

std::optional<Design> design_in_doubles(const DesignProblem& problem, const Precise& slack) {
  Work work(1);
  // Most items are found or ruled out by a rough search, whose paths are short.
  const std::optional<Design> rough = search(problem, 1e-2, {}, work);
  return search(problem, static_cast<double>(BigFloat(slack)), rough ? rough->support : Items(), work);
}

std::optional<Design> design_in_mpfr(const DesignProblem& problem, const Precise& slack,
                                     const Items& support) {
  Work work(mpfr_multiplication_cost());
  return search(problem, BigFloat(slack), support, work);
}

}  // namespace tailbound::core
