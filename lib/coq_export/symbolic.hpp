// Doubles, masks and integers that record what is done to them, as Coq over proofs/Numerics/Doubles.v.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tailbound::symbolic {

/// Equal terms have the same index.
struct Term {
  std::size_t index;
  auto operator<=>(const Term&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Each _ that stands alone in the pattern is an operand.
Term term(const std::string& pattern, const std::vector<Term>& operands = {});
Term literal(double value);

/// The value of a Coq bool on the path that `every_path` is following.
bool decide(Term condition);
/// Runs the code once for each way that its decisions can go, and joins the results by `if`.
Term every_path(const std::function<Term()>& code);
std::string text_of(Term body);
/// A Coq definition, with a `let` for each term that is used twice.
std::string definition(const std::string& head, Term body);

struct Mask {
  Term id;

  static Mask of(bool value) { return {term(value ? "true" : "false")}; }
  friend Mask operator&(Mask a, Mask b) { return {term("_ && _", {a.id, b.id})}; }
  friend Mask operator|(Mask a, Mask b) { return {term("_ || _", {a.id, b.id})}; }
  friend Mask operator~(Mask a) { return {term("negb _", {a.id})}; }
  /// A definition that asks this takes the bool `other_lanes`.
  friend bool any_lane(Mask a) { return decide((a | Mask{term("other_lanes")}).id); }
};

struct Double {
  using Mask = symbolic::Mask;
  Term id;

  Double(double value) : id(literal(value)) {}
  explicit Double(const std::string& pattern, const std::vector<Term>& operands = {})
      : id(term(pattern, operands)) {}

  friend Double operator+(Double a, Double b) { return Double("_ + _", {a.id, b.id}); }
  friend Double operator-(Double a, Double b) { return Double("_ - _", {a.id, b.id}); }
  friend Double operator*(Double a, Double b) { return Double("_ * _", {a.id, b.id}); }
  friend Double operator/(Double a, Double b) { return Double("_ / _", {a.id, b.id}); }
  friend Double operator-(Double a) { return Double("- _", {a.id}); }
  friend Double abs(Double a) { return Double("absolute _", {a.id}); }
  friend Double sqrt(Double a) { return Double("square_root _", {a.id}); }
  friend Double ceil(Double a) { return Double("ceiling _", {a.id}); }
  friend Double floor(Double a) { return Double("flooring _", {a.id}); }
  friend Double fma(Double a, Double b, Double c) { return Double("fma _ _ _", {a.id, b.id, c.id}); }
  friend Mask operator<(Double a, Double b) { return {term("less _ _", {a.id, b.id})}; }
  friend Mask operator<=(Double a, Double b) { return {term("less_equal _ _", {a.id, b.id})}; }
  friend Mask same(Double a, Double b) { return {term("same _ _", {a.id, b.id})}; }
  friend Mask between(Double a, double least, double most) { return (least <= a) & (a < most); }
  friend Double blend(Mask mask, Double a, Double b) { return Double("blend _ _ _", {mask.id, a.id, b.id}); }
  friend Double greater_of(Double a, Double b) { return Double("greater_of _ _", {a.id, b.id}); }
  friend Double lesser_of(Double a, Double b) { return Double("lesser_of _ _", {a.id, b.id}); }
  friend Double successor(Double a) { return Double("successor _", {a.id}); }
  friend Double predecessor(Double a) { return Double("predecessor _", {a.id}); }
  friend Double scale(Double x, Double k) { return Double("scale _ _", {x.id, k.id}); }
  friend std::array<Double, 2> split_exponent(Double y) {
    const Term parts = term("split_exponent _", {y.id});
    return {Double("fst _", {parts}), Double("snd _", {parts})};
  }
};

/// An int that does not overflow.
struct Integer {
  Term id;
  std::optional<int> known;

  Integer(int value) : id(term("(" + std::to_string(value) + ")%Z")), known(value) {}
  explicit Integer(const std::string& pattern, const std::vector<Term>& operands = {})
      : id(term(pattern, operands)) {}

  friend Integer operator+(Integer a, Integer b) { return Integer("Z.add _ _", {a.id, b.id}); }
  friend Integer operator*(Integer a, Integer b) { return Integer("Z.mul _ _", {a.id, b.id}); }
  friend Integer operator/(Integer a, Integer b) { return Integer("Z.quot _ _", {a.id, b.id}); }
  friend bool operator<=(Integer a, Integer b) {
    return a.known && b.known ? *a.known <= *b.known : decide(term("Z.leb _ _", {a.id, b.id}));
  }
  friend bool operator<(Integer a, Integer b) { return !(b <= a); }
  friend bool operator>(Integer a, Integer b) { return !(a <= b); }
  friend bool operator==(Integer a, Integer b) {
    return a.known && b.known ? *a.known == *b.known : decide(term("Z.eqb _ _", {a.id, b.id}));
  }
  template <std::same_as<double> Factor>
  friend Double operator*(Integer a, Factor b) {
    return Double("lit _ 0", {a.id}) * b;
  }
};

}  // namespace tailbound::symbolic
