// A peer: what a careful user would write instead of one function, as a loop over a row's ordinary inputs.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "ball.hpp"

namespace tailbound::benchmarks {

using std::abs, std::erfc, std::exp, std::log, std::log1p, std::pow, std::sqrt;

/// In the order of the function's parameters. The side is the upper one, and there is one event.
struct PeerInputs {
  /// A column for each real number, count and delta.
  std::vector<std::vector<double>> numbers;
  std::vector<std::span<const double>> lists;
};

struct Peer {
  std::string function;
  /// "plain" calls no libm function, and "solver" inverts what has no closed form.
  std::string name;
  void (*run)(const PeerInputs& in, std::span<double> out);
  /// Writes the sum of the function's two results.
  bool gives_both = false;
};
using Peers = std::vector<Peer>;

void add_family_peers(Peers& peers);
void add_formula_peers(Peers& peers);
void add_exact_peers(Peers& peers);

struct Both {
  double first;
  double second;
};

inline double to_double(double x) { return x; }
inline double to_double(Both x) { return x.first + x.second; }

template <class T>
double capped(T probability) {
  return std::min(1.0, to_double(probability));
}
template <class T>
double whole(T size) {
  return std::ceil(to_double(size));
}
template <class T>
T square(T x) {
  return x * x;
}
template <class T>
T h(T x) {
  return (1 + x) * log1p(x) - x;
}
template <class T>
T divergence(T a, T b) {
  const T rest = 1 - a;
  return a * log(a / b) + rest * log(rest / (1 - b));
}

/// A list, read as T.
template <class T>
class Values {
 public:
  explicit Values(std::span<const double> values) : data_(values.data()), size_(values.size()) {
    // Or the compiler may move all work on a list out of the timed loop.
    asm volatile("" : "+r"(data_));
  }
  T operator[](std::size_t i) const { return T(data_[i]); }
  [[nodiscard]] int size() const { return static_cast<int>(size_); }
  [[nodiscard]] std::span<const double> plain() const { return {data_, size_}; }

 private:
  const double* data_;
  std::size_t size_;
};

/// The sum of term(first[i], rest[i]...).
template <class Term, class First, class... Rest>
auto sum(Term term, const First& first, const Rest&... rest) {
  auto total = term(first[0], rest[0]...);
  for (int i = 1; i < first.size(); ++i) total = total + term(first[i], rest[i]...);
  return total;
}

template <class T, std::size_t>
using Repeat = T;

/// A formula takes its lists first, and then its numbers.
template <class T, class Formula, class Lists, class Numbers>
struct FormulaLoop;

template <class T, class Formula, std::size_t... List, std::size_t... Number>
struct FormulaLoop<T, Formula, std::index_sequence<List...>, std::index_sequence<Number...>> {
  static constexpr bool fits = std::invocable<Formula, Repeat<Values<T>, List>..., Repeat<T, Number>...>;

  [[gnu::flatten]] static void run(const PeerInputs& in, std::span<double> out) {
    [[maybe_unused]] const std::array<const double*, sizeof...(Number)> numbers{
        in.numbers.at(Number).data()...};
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = to_double(Formula()(Values<T>(in.lists[List])..., T(numbers[Number][i])...));
    }
  }
  static constexpr bool gives_both() {
    return std::same_as<std::invoke_result_t<Formula, Repeat<Values<T>, List>..., Repeat<T, Number>...>,
                        Both>;
  }
};

/// The formula takes the least count of numbers, from `Numbers` up, that it can be called with.
template <class T, std::size_t Lists = 0, std::size_t Numbers = 0, class Formula>
Peer peer_of(const std::string& function, const std::string& name, Formula formula) {
  using Loop = FormulaLoop<T, Formula, std::make_index_sequence<Lists>, std::make_index_sequence<Numbers>>;
  static_assert(Numbers <= 4, "the formula takes other arguments");
  if constexpr (Loop::fits || Numbers > 4) {
    return {function, name, Loop::run, Loop::gives_both()};
  } else {
    return peer_of<T, Lists, Numbers + 1>(function, name, formula);
  }
}

}  // namespace tailbound::benchmarks
