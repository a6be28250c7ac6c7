// Exact linear algebra that shares nothing with the library's, and random linear bandits.
#pragma once

#include <algorithm>
#include <tailbound/bandits.hpp>
#include <tailbound/rational.hpp>
#include <vector>

#include "support/testing.hpp"

namespace tailbound::testing {

using Vector = std::vector<Rational>;
/// By rows.
using Matrix = std::vector<Vector>;

inline Rational power_of_ten(std::int64_t exponent) {
  return to_rational(Number{"1e" + std::to_string(exponent)});
}

inline Rational dot(const Vector& x, const Vector& y) {
  Rational total = 0;
  for (std::size_t i = 0; i < x.size(); ++i) total += x[i] * y[i];
  return total;
}

/// x + factor y
inline Vector shifted(Vector x, const Rational& factor, const Vector& y) {
  for (std::size_t i = 0; i < x.size(); ++i) x[i] += factor * y[i];
  return x;
}

inline Vector scaled_by(const Rational& factor, const Vector& x) {
  return shifted(Vector(x.size()), factor, x);
}

inline Vector times(const Matrix& matrix, const Vector& x) {
  Vector image;
  for (const Vector& row : matrix) image.push_back(dot(row, x));
  return image;
}

/// The sum of weight * row * row'.
inline Matrix gram(const Matrix& rows, const Vector& weights) {
  Matrix sum(rows.front().size(), Vector(rows.front().size()));
  for (std::size_t a = 0; a < rows.size(); ++a) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = shifted(sum[i], weights[a] * rows[a][i], rows[a]);
  }
  return sum;
}

/// Empty if the matrix is singular.
inline Matrix inverse(Matrix matrix) {
  const std::size_t size = matrix.size();
  for (std::size_t i = 0; i < size; ++i) {
    matrix[i].resize(2 * size);
    matrix[i][size + i] = 1;
  }
  for (std::size_t i = 0; i < size; ++i) {
    std::size_t pivot = i;
    while (pivot < size && matrix[pivot][i] == 0) ++pivot;
    if (pivot == size) return {};
    std::swap(matrix[i], matrix[pivot]);
    matrix[i] = scaled_by(1 / matrix[i][i], matrix[i]);
    for (std::size_t j = 0; j < size; ++j) {
      if (j != i) matrix[j] = shifted(matrix[j], -matrix[j][i], matrix[i]);
    }
  }
  for (Vector& row : matrix) row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(size));
  return matrix;
}

inline std::vector<Number> numbers(const Matrix& rows) {
  std::vector<Number> flat;
  for (const Vector& row : rows) std::ranges::transform(row, std::back_inserter(flat), exactly);
  return flat;
}

inline std::size_t draw_size(std::size_t least, std::size_t most) {
  return static_cast<std::size_t>(
      *integer(static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)));
}

/// Thousandths in [least, 1].
inline Vector draw_vector(std::size_t size, std::int64_t least = -1000) {
  Vector x(size);
  for (Rational& element : x) element = Rational(*integer(least, 1000), 1000);
  return x;
}

inline Matrix draw_spanning(std::size_t rows, std::size_t columns) {
  Matrix matrix(rows);
  for (Vector& row : matrix) row = draw_vector(columns);
  RC_PRE(!inverse(gram(matrix, Vector(rows, 1))).empty());
  return matrix;
}

struct LinearBandit {
  Matrix actions;
  Vector theta;

  [[nodiscard]] Vector best() const {
    const Vector means = times(actions, theta);
    return actions[static_cast<std::size_t>(std::max_element(means.begin(), means.end()) - means.begin())];
  }
  [[nodiscard]] Vector gaps() const {
    return shifted(Vector(actions.size(), dot(best(), theta)), -1, times(actions, theta));
  }
  [[nodiscard]] bool has_one_best() const {
    const Vector all = gaps();
    return std::count(all.begin(), all.end(), 0) == std::count(actions.begin(), actions.end(), best());
  }

  template <class... Precision>
  [[nodiscard]] auto constant(Precision... digits) const {
    return linear::asymptotic_constant(Actions{numbers(actions), theta.size()}, Theta{numbers({theta})},
                                       digits...);
  }
  [[nodiscard]] Interval divergence(const Vector& pulls, const Vector& alternative) const {
    return linear::divergence(Actions{numbers(actions), theta.size()}, PullsByArm{numbers({pulls})},
                              Theta{numbers({theta})}, Alternative{numbers({alternative})});
  }
};

inline LinearBandit draw_bandit(std::size_t actions, std::size_t dimension) {
  LinearBandit bandit{draw_spanning(actions, dimension), draw_vector(dimension)};
  RC_PRE(bandit.has_one_best() && bandit.best() != Vector(dimension));
  return bandit;
}

/// For an Interval or an AsymptoticConstant.
template <class Enclosure>
bool encloses(const Enclosure& enclosure, const Rational& value) {
  return Rational(enclosure.low.value()) <= value && value <= Rational(enclosure.high.value());
}

}  // namespace tailbound::testing
