// Lists in formulas, and the folds that reduce them to interval statistics.
#pragma once

#include <array>
#include <cstddef>
#include <tailbound/catalogue.hpp>
#include <tailbound/expression.hpp>

#include "number/centred.hpp"
#include "number/precise.hpp"
#include "number/real.hpp"

namespace tailbound::core {

/// A list that is not empty, or a matrix row after row.
template <Real R>
struct Values {
  const catalogue::List* list;
  bool nonnegative;

  [[nodiscard]] std::size_t size() const { return list->size; }
  [[nodiscard]] std::size_t columns() const { return list->columns; }
  R operator[](std::size_t i) const {
    if constexpr (std::same_as<R, Precise>) {
      return list->exact != nullptr ? R::of_number(list->exact[i]) : R::of_double(list->values[i]);
    } else {
      return argument_of<R>(list->values[i], nonnegative);
    }
  }
};

template <>
struct Values<Expression> {
  std::int64_t parameter;
  [[nodiscard]] Expression element() const { return {Operation::element, {}, parameter}; }
};

/// No term of fold_range passes through more joins: 7 in a row, and one for each halving of 2^64.
constexpr int max_fold_depth = 7 + 64;

constexpr std::size_t longest_row = 8;

template <class Term, class Join>
auto fold_in_a_row(std::size_t first, std::size_t last, const Term& term, const Join& join) {
  auto result = term(first);
  while (++first < last) result = join(result, term(first));
  return result;
}

/// By value, so that the caller's short path need not keep them in memory.
template <class Term, class Join>
[[gnu::noinline]] auto fold_in_halves(std::size_t first, std::size_t last, Term term, Join join)
    -> decltype(term(first)) {
  if (last - first <= longest_row) return fold_in_a_row(first, last, term, join);
  const std::size_t middle = first + (last - first) / 2;
  return join(fold_in_halves(first, middle, term, join), fold_in_halves(middle, last, term, join));
}

/// Joins term(0), ..., term(size - 1) so that rounding errors grow with the logarithm of the size.
template <class Term, class Join>
auto fold_range(std::size_t size, const Term& term, const Join& join) {
  return size <= longest_row ? fold_in_a_row(0, size, term, join) : fold_in_halves(0, size, term, join);
}

/// Joins term(x[i], y[i], ...) over all i.
template <Operation Fold, class Join, class Term, Real R, class... More>
auto fold(const Join& join, const Term& term, const Values<R>& list, const More&... more) {
  if constexpr (!std::same_as<R, Expression>) {
    return fold_range(
        list.size(), [=](std::size_t i) { return term(list[i], more[i]...); }, join);
  } else if constexpr (Fold == Operation::all) {
    return Predicate({Fold, {term(list.element(), more.element()...).tree()}, list.parameter});
  } else {
    return Expression(Fold, {term(list.element(), more.element()...)}, list.parameter);
  }
}

template <class Term, Real R, class... More>
R sum(const Term& term, const Values<R>& list, const More&... more) {
  const auto add = [](const auto& a, const auto& b) { return a + b; };
  if constexpr (requires { R::of_sum; }) {
    // The counts must not depend on the length, or they would be kept at run time.
    const R any_term = term(list[0], more[0]...);
    if (any_term.reach == R::no_reach) {
      const auto ends = [=](const auto&... elements) { return term(elements...).ends; };
      return fold<Operation::sum>(add, ends, list, more...);
    }
    const auto centre = [=](const auto&... elements) { return term(elements...).centre; };
    return R::of_sum(fold<Operation::sum>(add, centre, list, more...), any_term, max_fold_depth);
  } else {
    return fold<Operation::sum>(add, term, list, more...);
  }
}

/// The sums of both elements of terms(x[i], y[i], ...), in one pass.
template <class Terms, Real R, class... More>
std::array<R, 2> two_sums(const Terms& terms, const Values<R>& list, const More&... more) {
  if constexpr (std::same_as<R, Expression>) {
    return {sum([&](const auto&... elements) { return terms(elements...)[0]; }, list, more...),
            sum([&](const auto&... elements) { return terms(elements...)[1]; }, list, more...)};
  } else {
    const auto add = [](const auto& a, const auto& b) { return std::array{a[0] + b[0], a[1] + b[1]}; };
    return fold<Operation::sum>(add, terms, list, more...);
  }
}

template <class Term, Real R, class... More>
R largest(const Term& term, const Values<R>& list, const More&... more) {
  return fold<Operation::largest>([](const R& a, const R& b) { return max(a, b); }, term, list, more...);
}

template <class Term, Real R, class... More>
Condition<R> all(const Term& term, const Values<R>& list, const More&... more) {
  return fold<Operation::all>([](const Condition<R>& a, const Condition<R>& b) { return a && b; }, term, list,
                              more...);
}

template <Real R>
R length(const Values<R>& list) {
  if constexpr (requires { R::of_sum; }) {
    // What the sum below comes to.
    return R::of_sum(static_cast<double>(list.size()), 1, max_fold_depth);
  } else {
    return sum([](const R&) { return R(1); }, list);
  }
}

}  // namespace tailbound::core
