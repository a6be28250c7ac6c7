// Laws on finitely many points, with exact masses, and ways to draw them.
#pragma once

#include <rapidcheck.h>

#include <functional>
#include <map>
#include <tailbound/catalogue.hpp>
#include <vector>

#include "laws/value.hpp"

namespace tailbound {
/// For the report of a failure.
std::ostream& operator<<(std::ostream& stream, Side side);
}  // namespace tailbound

namespace tailbound::testing {

using Curve = std::function<Value(const Value&)>;

class Law {
 public:
  struct Atom {
    Value value;
    Value weight;
  };

  /// Weights are normalised, equal values merged, and atoms of weight 0 dropped.
  explicit Law(const std::vector<Atom>& atoms);
  static Law constant(const Value& value) { return Law({{value, 1}}); }
  /// `high` with probability p, and otherwise `low`.
  static Law coin(const Value& p, const Value& low = 0, const Value& high = 1) {
    return Law({{low, 1 - p}, {high, p}});
  }

  /// From values to masses.
  [[nodiscard]] const std::map<Value, Value>& atoms() const { return atoms_; }
  [[nodiscard]] Value low() const { return atoms_.begin()->first; }
  [[nodiscard]] Value high() const { return atoms_.rbegin()->first; }

  [[nodiscard]] Value expect(const Curve& f) const;
  [[nodiscard]] Value mean() const;
  [[nodiscard]] Value variance() const;
  [[nodiscard]] Value mgf(const Value& lambda) const;
  /// Of the centred variable.
  [[nodiscard]] Value log_mgf(const Value& lambda) const { return log(mgf(lambda)) - lambda * mean(); }
  [[nodiscard]] Value at_least(const Value& threshold) const;
  /// The probability of a deviation from the mean by epsilon or more, on that side.
  [[nodiscard]] Value tail(const Value& epsilon, Side side) const;
  /// The greatest deviation from the mean on that side.
  [[nodiscard]] Value reach(Side side) const;

  /// The law of f(X).
  [[nodiscard]] Law map(const Curve& f) const;
  [[nodiscard]] Law times(const Value& factor) const;
  [[nodiscard]] Law centred() const;
  /// Reweighted in proportion to exp(lambda x).
  [[nodiscard]] Law tilted(const Value& lambda) const;

 private:
  std::map<Value, Value> atoms_;
};

std::ostream& operator<<(std::ostream& stream, const Law& law);

/// The laws of the sum and of the mean of independent terms, by convolution.
Law sum_of(const std::vector<Law>& terms);
Law mean_of(const std::vector<Law>& terms);
Law mean_of(const Law& term, std::int64_t n);
/// The law of each of n uncorrelated terms with this centred mean: one, picked at random, is the whole sum.
Law term_that_carries(const Law& mean, std::int64_t n);

/// Up to four atoms, on a grid of doubles in [low, high] for ends with few bits. Some weights are tiny.
rc::Gen<Law> law_within(double low, double high);
/// The same, at a scale between 2^-20 and 2^20.
rc::Gen<Law> any_law();
/// One in [0, 1], shrunk a little so that its mean is a double.
rc::Gen<Law> unit_law();
/// One with two atoms or more.
rc::Gen<Law> varying_law();
/// One to five laws at a common scale, equal or not.
rc::Gen<std::vector<Law>> any_terms();
/// The mean of a coin, as near as 1e-6 to either end.
rc::Gen<double> any_bias();
rc::Gen<Side> any_side();
rc::Gen<Side> one_side();
/// A positive deviation: mostly that of an atom, where the tail is largest for its distance.
rc::Gen<double> deviation_of(const Law& law);

}  // namespace tailbound::testing
