// Calls a formula on any number type, with arguments from a Source.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "readings/formula.hpp"
#include "readings/readings.hpp"
#include "readings/union_bound.hpp"

namespace tailbound::core {

template <class F>
concept HasVariants = requires {
  F::variants;
};

template <class F>
concept IsCheck = std::same_as<F, Read<typename F::Of, Check>>;

template <class F>
concept HasRequirement = !F::description.requirement.empty();

template <class F>
constexpr const auto& outputs_of(int variant) {
  if constexpr (HasVariants<F>) {
    return F::variants[variant].outputs;
  } else {
    return F::outputs;
  }
}

/// Where parameter `index` starts in a row of words.
constexpr std::size_t word_offset(std::span<const Parameter> parameters, std::size_t index) {
  std::size_t offset = 0;
  for (std::size_t i = 0; i < index; ++i) offset += parameters[i].words();
  return offset;
}

template <class F>
constexpr std::size_t word_count = word_offset(F::parameters, F::parameters.size());

constexpr bool varies_by_lane(Kind kind) {
  return kind == Kind::real || kind == Kind::count || kind == Kind::delta;
}

/// Bit i is set if word i may differ among the lanes of a vector: the first word of such a parameter.
constexpr unsigned lane_words(std::span<const Parameter> parameters) {
  unsigned bits = 0;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (varies_by_lane(parameters[i].kind)) bits |= 1U << word_offset(parameters, i);
  }
  return bits;
}

/// Whether test(index) holds for each parameter, in order. The index is a std::integral_constant.
template <class F, class Test>
bool all_parameters(const Test& test) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return (test(std::integral_constant<std::size_t, Index>()) && ...);
  }
  (std::make_index_sequence<F::parameters.size()>());
}

/// The word that holds the number of events, or max_words.
constexpr std::size_t events_word(std::span<const Parameter> parameters) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].kind == Kind::events) return word_offset(parameters, i);
    if (parameters[i].kind == Kind::delta) return word_offset(parameters, i) + 2;
  }
  return catalogue::max_words;
}

/// For one double or a vector of them.
template <class F>
auto within(F x, const catalogue::Domain& domain) -> decltype(x < x) {
  using std::abs;
  if (domain.least == -domain.most) return domain.open_most ? abs(x) < domain.most : abs(x) <= domain.most;
  const auto above = domain.open_least ? domain.least < x : domain.least <= x;
  const auto below = domain.open_most ? x < domain.most : x <= domain.most;
  return above & below;
}

constexpr catalogue::Domain log_delta_domain(const Parameter& delta) {
  return {-infinite, 0, true, delta.domain.open_most};
}

/// A Source gives real(word, domain), count(word, domain), list(word, domain) events(word), the plain
/// integer(word), and delta(word, is_logarithm, domain, domain of the logarithm), of which one element
/// counts.
template <class F, Real R, std::size_t Index, class Source>
auto argument(const Source& source, const Union<R>& events) {
  constexpr Parameter parameter = F::parameters[Index];
  constexpr std::size_t word = word_offset(F::parameters, Index);
  if constexpr (parameter.kind == Kind::real) {
    return source.real(word, parameter.domain);
  } else if constexpr (parameter.kind == Kind::count && Algorithm<F> && !HasVariants<F>) {
    return source.integer(word);
  } else if constexpr (parameter.kind == Kind::count) {
    return source.count(word, parameter.domain);
  } else if constexpr (parameter.kind == Kind::events) {
    return events;
  } else if constexpr (parameter.kind == Kind::choice) {
    return Choice{source.integer(word)};
  } else if constexpr (parameter.kind != Kind::delta) {
    return source.list(word, parameter.domain);
  } else {
    const bool is_logarithm = source.integer(word + 1) != 0;
    const auto given = source.delta(word, is_logarithm, parameter.domain, log_delta_domain(parameter));
    const R& delta = given[0];
    const R& log_delta = given[1];
    const auto value = [&] {
      return events.share(either(
          is_logarithm, [&] { return exp(log_delta); }, [&] { return positive_part(delta); }));
    };
    const auto log_inverse = [&] {
      return events.plus_log(either(
          is_logarithm, [&] { return positive_part(-log_delta); },
          [&] { return positive_part(-log(delta)); }));
    };
    if constexpr (TakesDeltaAndLog<F>) {
      return DeltaAndLog<R>{value(), log_inverse()};
    } else if constexpr (parameter.as_logarithm) {
      return log_inverse();
    } else {
      return value();
    }
  }
}

/// Apart from the arguments, because a batch computes it once.
template <class F, Real R, class Source>
Union<R> union_of(const Source& source) {
  constexpr std::size_t word = events_word(F::parameters);
  if constexpr (word < catalogue::max_words) {
    return Union<R>::of(source.integer(word) == 1, source.events(word));
  } else {
    return Union<R>::of(true, 1);
  }
}

/// Returns use(arguments...), for the parameters from First up to Last.
template <class F, std::size_t First = 0, std::size_t Last = F::parameters.size(), Real R, class Source,
          class Use>
auto with_arguments(const Source& source, const Union<R>& events, const Use& use) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return use(argument<F, R, First + Index>(source, events)...);
  }
  (std::make_index_sequence<Last - First>());
}

/// Returns use(arguments...), with the prepared ones as one.
template <class F, Real R, class Use, class... Args>
auto with_prepared(const Use& use, const Args&... args) {
  if constexpr (Prepares<F>) {
    const auto all = std::tie(args...);
    return [&]<std::size_t... P, std::size_t... Q>(std::index_sequence<P...>, std::index_sequence<Q...>) {
      return use(F::template prepare<R>(std::get<P>(all)...), std::get<F::prepared + Q>(all)...);
    }
    (std::make_index_sequence<F::prepared>(), std::make_index_sequence<sizeof...(Args) - F::prepared>());
  } else {
    return use(args...);
  }
}

/// The flags of a variant, by comparisons with constants, which cost less than a look at the table.
template <class F>
Variant flags_of(int variant) {
  Variant flags{};
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    flags.of_sum = ((F::variants[Index].of_sum && variant == Index) || ...);
    flags.logarithm = ((F::variants[Index].logarithm && variant == Index) || ...);
  }
  (std::make_index_sequence<F::variants.size()>());
  return flags;
}

/// One R an output.
template <class F, Real R, class... Args>
auto values_of_prepared(int variant, const Args&... args) {
  if constexpr (HasVariants<F>) {
    return std::array{F::template value<R>(flags_of<F>(variant), args...)};
  } else if constexpr (!std::same_as<decltype(F::template value<R>(args...)), R>) {
    return F::template value<R>(args...);
  } else if constexpr (F::outputs.size() == 1) {
    return std::array{F::template value<R>(args...)};
  } else {
    const R value = F::template value<R>(args...);
    return std::array{value, value};
  }
}

template <class F, Real R, class... Args>
auto values(int variant, const Args&... args) {
  return with_prepared<F, R>(
      [&](const auto&... given) { return values_of_prepared<F, R>(variant, given...); }, args...);
}

template <class F>
concept SingleFormula = requires {
  F::outputs;
};

/// A tuple type with a single formula, or with the readings of a family.
template <class F>
auto formulas_of() {
  if constexpr (SingleFormula<F>) {
    return std::tuple<F>();
  } else if constexpr (SidesOf<F>::Above::has_rate) {
    return std::tuple<Read<F, Check>, Read<F, Tail>, Read<F, Radius>, Read<F, SampleSize>, Read<F, Rate>>();
  } else {
    return std::tuple<Read<F, Check>, Read<F, Tail>, Read<F, Radius>, Read<F, SampleSize>>();
  }
}

template <class... Members>
auto formulas_in(std::tuple<Members...> /*group*/) {
  return std::tuple_cat(formulas_of<Members>()...);
}

}  // namespace tailbound::core
