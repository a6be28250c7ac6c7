// Subgaussian terms, and their constants as values that compose:
//
//     const Sigma noise = subgaussian::independent_sum({Sigma{2}, subgaussian::of_range(Range{0, 1})});
//     const Inequality error = subgaussian(subgaussian::scale(noise, Factor{0.5}));
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <span>
#include <tailbound/inequality.hpp>
#include <tailbound/quantities.hpp>
#include <vector>

namespace tailbound {

using Factor = Quantity<"factor">;
using Scale = Quantity<"scale">;
using Sigmas = ListOf<"sigmas">;

/// A larger constant is a weaker claim, so this rounds up.
inline std::ostream& operator<<(std::ostream& stream, Sigma sigma) {
  return stream << UpperBound{sigma.value()};
}

namespace detail {

template <>
struct Returns<Sigma> : Returns<UpperBound> {
  using Returns<UpperBound>::from;
  static Sigma from(const catalogue::Answer& answer) { return Sigma{answer[0].real}; }
};

/// Takes the constants themselves, as well as a list of raw values.
template <Name Id>
struct SumOfSigmas : Function<Id, Sigma, Sigmas> {
  using Function<Id, Sigma, Sigmas>::operator();

  [[nodiscard]] Sigma operator()(std::span<const Sigma> terms) const {
    std::vector<double> values;
    values.reserve(terms.size());
    for (const Sigma term : terms) values.push_back(term.value());
    return (*this)(Sigmas{values});
  }
  [[nodiscard]] Sigma operator()(std::initializer_list<Sigma> terms) const {
    return (*this)(std::span<const Sigma>(terms));
  }
};

}  // namespace detail

/// Each constant is rounded up, so it stays valid however many steps it goes through.
struct subgaussian : Family<"subgaussian", Sigma> {
  using Family::Family;
  static constexpr Function<"subgaussian.scale", Sigma, Sigma, Factor> scale{};
  static constexpr detail::SumOfSigmas<"subgaussian.independent_sum"> independent_sum{};
  static constexpr detail::SumOfSigmas<"subgaussian.dependent_sum"> dependent_sum{};
  static constexpr Function<"subgaussian.of_range", Sigma, Range> of_range{};
  static constexpr Function<"subgaussian.of_bernoulli", Sigma, Probability> of_bernoulli{};
  static constexpr Function<"subgaussian.of_tails", Sigma, Scale> of_tails{};
};

}  // namespace tailbound
