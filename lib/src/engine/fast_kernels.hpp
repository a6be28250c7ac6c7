// Fuses each formula of a group into one scalar and one batch kernel. Compiled once for each target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "engine/call.hpp"
#include "engine/fast_evaluation.hpp"
#include "engine/implementation.hpp"
#include "number/elementary.hpp"
#include "number/fast.hpp"
#include "number/lanes.hpp"
#include "number/paired.hpp"
#include "number/scalar.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

template <class Formula, class R>
bool scalar_on(const Word* words, int variant, Answer& answer) {
  const auto store = [&](std::size_t output, bool is_integer, auto value) {
    if constexpr (std::same_as<decltype(value), std::int64_t>) {
      answer[output].count = value;
    } else if (is_integer) {
      answer[output].count = static_cast<std::int64_t>(value.first());
    } else {
      answer[output].real = value.first();
    }
  };
  Evaluation<Formula, R> call(words);
  if (!call.admits_words(nullptr)) return false;
  const Union<R> events = call.events();
  return call.meets_requirement(events) && call.compute(call.prepare(events), events, variant, store);
}

template <class Formula>
Answer on_ends(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if (scalar_on<Formula, Fast<Single>>(words, variant, answer)) return answer;
  return fall_back(entry, words);
}

template <class Formula>
[[gnu::noinline]] TAILBOUND_FUSED Answer fused_on_ends(const Entry& entry, const Word* words, int variant) {
  return on_ends<Formula>(entry, words, variant);
}

template <class Formula>
[[gnu::noinline]] Answer unfused_on_ends(const Entry& entry, const Word* words, int variant) {
  return on_ends<Formula>(entry, words, variant);
}

/// Such a family reaches any tail from everyday inputs. Its second try is rare, and compiles sooner unfused.
template <class Formula>
concept SeldomOnEnds = SidesOf<typename Formula::Of>::Above::logarithmic;

template <class Formula>
TAILBOUND_FUSED Answer centred_first(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if (scalar_on<Formula, Centred<Scalar>>(words, variant, answer)) return answer;
  if constexpr (SeldomOnEnds<Formula>) {
    return unfused_on_ends<Formula>(entry, words, variant);
  } else {
    return fused_on_ends<Formula>(entry, words, variant);
  }
}

/// A formula is a long chain of dependent instructions, and chains side by side keep the processor busy. Two
/// ends are two chains already. Four repay their compile time only in a tail or with a count's logarithm.
template <class Formula>
constexpr bool runs_four_vectors =
    Wide::count >= 4 && !FillsRegisters<Formula> &&
    (outputs_of<Formula>(0)[0].scale == Scale::probability || TakesExactCounts<Formula>);

template <class Formula>
using BatchNumber = std::conditional_t<
    !TriesCentred<Formula>, Fast<Wide>,
    Centred<std::conditional_t<runs_four_vectors<Formula>, Paired<Paired<Wide>>, Paired<Wide>>>>;

template <class Formula>
TAILBOUND_FUSED std::size_t batch(const Word* shared_words, const Column* shared_columns, int variant,
                                  const Destinations& destinations, std::size_t first, std::size_t size) {
  using R = BatchNumber<Formula>;
  using F = typename R::Plain;
  static_assert(max_lanes % F::count == 0);
  // Local copies, which the stores below cannot alias.
  std::array<Word, word_count<Formula>> words;
  std::array<Column, word_count<Formula>> columns;
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = shared_words[i];
    columns[i] = shared_columns[i];
  }
  const Destinations out = destinations;
  const auto store = [&](std::size_t output, bool is_integer, F value) {
    if (is_integer) {
      value.store(static_cast<std::int64_t*>(out[output]) + first);
    } else {
      value.store(static_cast<double*>(out[output]) + first);
    }
  };
  Evaluation<Formula, R> vector(words.data());
  if (!vector.admits_words(columns.data())) return first;
  const Union<R> events = vector.events();
  // A last, partial vector is left to the caller.
  const auto admits = [&](std::size_t index) {
    return index + F::count <= size && vector.admits_columns(columns.data(), index);
  };
  bool prepares_once = Prepares<Formula>;
  constexpr std::size_t prepared_words = word_offset(Formula::parameters, prepared_count<Formula>);
  for (std::size_t i = 0; i != prepared_words; ++i) prepares_once = prepares_once && columns[i] == nullptr;
  while (admits(first) && vector.meets_requirement(events)) {
    auto prepared = vector.prepare(events);
    do {
      if (!vector.compute(prepared, events, variant, store)) return first;
      first += F::count;
    } while (prepares_once && admits(first));
  }
  return first;
}

template <class Formula>
constexpr FastKernels kernels() {
  FastKernels found;
  // Single calls gain nothing from AVX-512, so they run the AVX2 code.
  if constexpr (Target::TAILBOUND_TARGET != Target::avx512) {
    if constexpr (TriesCentred<Formula> && !IsCheck<Formula>) {
      found.scalar = centred_first<Formula>;
    } else {
      found.scalar = fused_on_ends<Formula>;
    }
  }
  // With one lane, a batch is a loop of single calls.
  if constexpr (Wide::count > 1 && !Algorithm<Formula> && !IsCheck<Formula>) {
    found.batch = batch<Formula>;
    found.lanes = BatchNumber<Formula>::Plain::count;
    found.column_words = lane_words(Formula::parameters);
  }
  return found;
}

template <class... Formulas>
constexpr auto kernel_table(std::tuple<Formulas...>* /*formulas*/) {
  return std::array{kernels<Formulas>()...};
}

template <class Group>
constexpr auto table = kernel_table(static_cast<decltype(formulas_in(Group()))*>(nullptr));

}  // namespace tailbound::core::TAILBOUND_TARGET
