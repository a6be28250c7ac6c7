#include "bounds/linear_instance.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <tailbound/rational.hpp>

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

using catalogue::List;
using Integer = boost::multiprecision::mpz_int;

/// Refuses numbers of a length at which eliminating the actions would take more than some seconds.
void check_work(const List& actions, const Integer& number) {
  constexpr double max_work = 4e9;
  const std::size_t bits = mpz_sizeinbase(number.backend().data(), 2);
  const double limbs = static_cast<double>(bits * actions.columns) / 64;
  if (static_cast<double>(actions.size * actions.columns) * (400 + limbs * std::sqrt(limbs)) <= max_work)
    return;
  throw std::domain_error("actions is a list of " + std::to_string(actions.size / actions.columns) +
                          " in dimension " + std::to_string(actions.columns) + ", which with numbers of " +
                          std::to_string(bits) + " bits there or in theta is past the limit on work");
}

/// A vector, as `scale` times integers with no common factor.
struct Row {
  std::vector<Integer> entries;
  Rational scale;

  bool operator==(const Row&) const = default;
};

Row row_of(const List& list, std::size_t first, const List& actions) {
  std::vector<Rational> values;
  Integer multiple = 1;
  for (std::size_t i = first; i < first + actions.columns; ++i) {
    values.push_back(to_rational(list.exact != nullptr ? list.exact[i] : Number::of_double(list.values[i])));
    check_work(actions, numerator(values.back()));
    multiple = lcm(multiple, denominator(values.back()));
    check_work(actions, multiple);
  }
  Row row;
  Integer divisor = 0;
  for (const Rational& value : values) {
    divisor = gcd(divisor, row.entries.emplace_back(multiple / denominator(value) * numerator(value)));
  }
  if (divisor == 0) return row;
  for (Integer& entry : row.entries) check_work(actions, entry /= divisor);
  row.scale = Rational(divisor, multiple);
  return row;
}

Rational inner_product(const Row& a, const Row& b) {
  Integer total = 0;
  for (std::size_t i = 0; i < a.entries.size(); ++i) total += a.entries[i] * b.entries[i];
  return Rational(total) * a.scale * b.scale;
}

bool is_nonzero(const Integer& x) { return x != 0; }

/// Bareiss's elimination. Every entry stays a minor of the matrix, so each division is exact.
class Elimination {
 public:
  /// Clears a column in all rows, and with it the whole of the pivot's row.
  void clear(std::vector<Row>& rows, std::size_t pivot_row, std::size_t column) {
    const std::vector<Integer> pivot = rows[pivot_row].entries;
    for (Row& row : rows) {
      const Integer factor = row.entries[column];
      for (std::size_t i = 0; i < pivot.size(); ++i) {
        row.entries[i] = row.entries[i] * pivot[column] - factor * pivot[i];
        mpz_divexact(row.entries[i].backend().data(), row.entries[i].backend().data(),
                     divisor_.backend().data());
      }
    }
    divisor_ = pivot[column];
    ++rank_;
  }

  [[nodiscard]] std::size_t rank() const { return rank_; }

 private:
  Integer divisor_ = 1;
  std::size_t rank_ = 0;
};

/// Each column's multipliers become one coordinate of the probes. The largest is the pivot, which removes the
/// scales of the actions and of the coordinates, and any near dependence, before anything is rounded.
void add_probes(LinearInstance& instance, std::vector<Row>& rows, Elimination& elimination) {
  std::vector<Precise> scales;
  for (std::size_t a = 0; a < rows.size(); ++a)
    scales.push_back(make_rational(rows[a].scale) / sqrt(instance.gaps[a]));
  instance.probes.resize(rows.size());
  for (std::size_t column = 0; column < rows.front().entries.size(); ++column) {
    std::vector<Precise> entries;
    std::size_t pivot = 0;
    for (std::size_t a = 0; a < rows.size(); ++a) {
      entries.push_back(make_rational(Rational(rows[a].entries[column])) * scales[a]);
      if (certainly(abs(entries[pivot]) < abs(entries[a]))) pivot = a;
    }
    if (rows[pivot].entries[column] == 0) continue;
    for (std::size_t a = 0; a < rows.size(); ++a) instance.probes[a].push_back(entries[a] / entries[pivot]);
    instance.basis.push_back(pivot);
    elimination.clear(rows, pivot, column);
  }
}

}  // namespace

LinearInstance reduce(const List& actions, const List& theta) {
  const Row parameter = row_of(theta, 0, actions);
  std::vector<Row> rows;
  std::vector<Rational> means;
  for (std::size_t first = 0; first < actions.size; first += actions.columns) {
    means.push_back(inner_product(rows.emplace_back(row_of(actions, first, actions)), parameter));
  }

  LinearInstance instance;
  const auto best = static_cast<std::size_t>(std::max_element(means.begin(), means.end()) - means.begin());
  for (std::size_t a = best; a < rows.size(); ++a) {
    if (means[a] != means[best]) continue;
    if (rows[a] != rows[best]) {
      throw std::domain_error("actions[" + std::to_string(best) + "] and actions[" + std::to_string(a) +
                              "] tie for best under theta, but there must be one best action");
    }
    instance.best.push_back(a);
  }

  Elimination elimination;
  const std::vector<Integer>& direction = rows[best].entries;
  // A best action of 0 teaches nothing, and there is nothing to project out.
  if (const auto lead = std::ranges::find_if(direction, is_nonzero); lead != direction.end()) {
    elimination.clear(rows, best, static_cast<std::size_t>(lead - direction.begin()));
  }
  std::vector<Row> projected;
  for (std::size_t a = 0; a < rows.size(); ++a) {
    if (std::ranges::none_of(rows[a].entries, is_nonzero)) continue;
    instance.informative.push_back(a);
    instance.gaps.push_back(make_rational(means[best] - means[a]));
    projected.push_back(std::move(rows[a]));
  }
  if (!projected.empty()) add_probes(instance, projected, elimination);
  if (1 < elimination.rank() && elimination.rank() < actions.columns) {
    throw std::domain_error("actions span " + std::to_string(elimination.rank()) +
                            " dimensions, but must span all " + std::to_string(actions.columns) +
                            " or be parallel");
  }
  return instance;
}

}  // namespace tailbound::core
