#include "laws/finite_law.hpp"

#include <cmath>
#include <ostream>

#include "support/testing.hpp"

std::ostream& tailbound::operator<<(std::ostream& stream, Side side) {
  return stream << (side == Side::upper ? "upper" : side == Side::lower ? "lower" : "both");
}

namespace tailbound::testing {

Law::Law(const std::vector<Atom>& atoms) {
  Value total = 0;
  for (const auto& [value, weight] : atoms) {
    if (weight < 0) throw std::logic_error("a law has a negative weight");
    if (weight > 0) atoms_.try_emplace(value, 0).first->second += weight;
    total += weight;
  }
  for (auto& [value, mass] : atoms_) mass = mass / total;
}

Value Law::expect(const Curve& f) const {
  Value sum = 0;
  for (const auto& [value, mass] : atoms_) sum += mass * f(value);
  return sum;
}

Value Law::mean() const { return expect(std::identity()); }

Value Law::variance() const {
  return expect([mu = mean()](const Value& x) { return square(x - mu); });
}

Value Law::mgf(const Value& lambda) const {
  return expect([&](const Value& x) { return exp(lambda * x); });
}

Value Law::at_least(const Value& threshold) const {
  return expect([&](const Value& x) { return x >= threshold ? 1 : 0; });
}

Value Law::tail(const Value& epsilon, Side side) const {
  return expect([&, above = mean() + epsilon, below = mean() - epsilon](const Value& x) {
    return (side != Side::lower && x >= above) || (side != Side::upper && x <= below) ? 1 : 0;
  });
}

Value Law::reach(Side side) const {
  return max(side == Side::lower ? 0 : high() - mean(), side == Side::upper ? 0 : mean() - low());
}

Law Law::map(const Curve& f) const {
  std::vector<Atom> atoms;
  for (const auto& [value, mass] : atoms_) atoms.push_back({f(value), mass});
  return Law(atoms);
}

Law Law::times(const Value& factor) const {
  return map([&](const Value& x) { return factor * x; });
}

Law Law::centred() const {
  return map([mu = mean()](const Value& x) { return x - mu; });
}

Law Law::tilted(const Value& lambda) const {
  std::vector<Atom> atoms;
  for (const auto& [value, mass] : atoms_) atoms.push_back({value, mass * exp(lambda * value)});
  return Law(atoms);
}

std::ostream& operator<<(std::ostream& stream, const Law& law) {
  for (const auto& [value, mass] : law.atoms()) stream << "P(" << value << ") = " << mass << "; ";
  return stream;
}

Law sum_of(const std::vector<Law>& terms) {
  Law sum = Law::constant(0);
  for (const Law& term : terms) {
    std::vector<Law::Atom> atoms;
    for (const auto& [x, p] : sum.atoms()) {
      for (const auto& [y, q] : term.atoms()) atoms.push_back({x + y, p * q});
    }
    sum = Law(atoms);
  }
  return sum;
}

Law mean_of(const std::vector<Law>& terms) { return sum_of(terms).times(Value(1) / terms.size()); }

Law mean_of(const Law& term, std::int64_t n) {
  return mean_of(std::vector(static_cast<std::size_t>(n), term));
}

Law term_that_carries(const Law& mean, std::int64_t n) {
  std::vector<Law::Atom> atoms{{0, n - 1}};
  for (const auto& [value, mass] : mean.atoms()) atoms.push_back({value * n, mass});
  return Law(atoms);
}

rc::Gen<Law> law_within(double low, double high) {
  return rc::gen::exec([=] {
    std::vector<Law::Atom> atoms;
    for (std::int64_t left = *rc::gen::element(1, 2, 2, 2, 3, 3, 4, 4); left > 0; --left) {
      atoms.push_back({low + Value(high - low) * *integer(0, 8) / 8, std::round(*log_uniform(1, 1000))});
    }
    return Law(atoms);
  });
}

rc::Gen<Law> any_law() {
  return rc::gen::exec([] {
    const double scale = std::ldexp(1, static_cast<int>(*integer(-20, 20)));
    return *law_within(-3 * scale, 5 * scale);
  });
}

rc::Gen<Law> unit_law() {
  return rc::gen::map(law_within(0, 1), [](const Law& law) {
    return law.mean() == 0 ? law : law.times(law.mean().down() / law.mean());
  });
}

rc::Gen<Law> varying_law() {
  return rc::gen::suchThat(any_law(), [](const Law& law) { return law.low() < law.high(); });
}

rc::Gen<std::vector<Law>> any_terms() {
  return rc::gen::exec([] {
    const double scale = std::ldexp(1, static_cast<int>(*integer(-20, 20)));
    const auto n = static_cast<std::size_t>(*integer(1, 5));
    const rc::Gen<Law> term = law_within(-3 * scale, 5 * scale);
    return *integer(0, 1) == 0 ? std::vector(n, *term) : *rc::gen::container<std::vector<Law>>(n, term);
  });
}

rc::Gen<double> any_bias() {
  const rc::Gen<double> rare = log_uniform(1e-6, 0.5);
  return rc::gen::oneOf(uniform(0.01, 0.99), rare, rc::gen::map(rare, [](double q) { return 1 - q; }));
}

rc::Gen<Side> any_side() { return rc::gen::element(Side::upper, Side::lower, Side::both); }

rc::Gen<Side> one_side() { return rc::gen::element(Side::upper, Side::lower); }

rc::Gen<double> deviation_of(const Law& law) {
  std::vector<double> deviations{law.low() < law.high() ? (law.high() - law.low()).up() / 3 : 1};
  const Value mean = law.mean();
  for (const auto& [value, mass] : law.atoms()) {
    if (value != mean) deviations.push_back(abs(value - mean).down());
  }
  return rc::gen::elementOf(deviations);
}

}  // namespace tailbound::testing
