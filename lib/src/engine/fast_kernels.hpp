// Fuses each formula of a group into one scalar and one batch kernel. Compiled once for each target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "engine/call.hpp"
#include "engine/fast_admission.hpp"
#include "engine/fast_results.hpp"
#include "engine/fast_source.hpp"
#include "engine/implementation.hpp"
#include "number/elementary.hpp"
#include "number/fast.hpp"
#include "number/lanes.hpp"
#include "number/paired.hpp"
#include "number/scalar.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

/// One call of a formula, or one vector of a batch, on the number type R.
template <class Formula, class R>
class Evaluation {
  using F = typename R::Plain;
  using Source = FastSource<R, TakesExactCounts<Formula>>;
  static constexpr std::size_t word_count = word_offset(Formula::parameters, Formula::parameters.size());

 public:
  explicit Evaluation(const Word* words) : Evaluation(words, std::make_index_sequence<word_count>()) {}

  /// Takes the arguments that are not columns.
  bool admits_words(const Column* columns) {
    const auto from_word = [&]<class Raw>(Raw /*type*/, std::size_t word, const auto& take) {
      if (columns != nullptr && columns[word] != nullptr) return true;
      return take(std::same_as<Raw, double> ? words_[word].real : static_cast<double>(words_[word].count));
    };
    return admits_shared<Formula, Source>(words_) && admits_each(from_word);
  }

  /// Takes the vectors that begin at `index`.
  bool admits_columns(const Column* columns, std::size_t index) {
    return admits_each([&]<class Raw>(Raw /*type*/, std::size_t word, const auto& take) {
      return columns[word] == nullptr || take(F::load(static_cast<const Raw*>(columns[word]) + index));
    });
  }

  [[nodiscard]] Union<R> events() const { return union_of<Formula, R>(Source{words_}); }

  [[nodiscard]] bool meets_requirement([[maybe_unused]] const Union<R>& events) const {
    if constexpr (HasRequirement<Formula>) {
      constexpr std::size_t needed = Prepares<Formula> ? prepared_count<Formula> : Formula::parameters.size();
      return with_arguments<Formula, 0, needed>(source(), events, [](const auto&... args) {
        return all_lanes(Formula::template holds<R>(args...).certain);
      });
    }
    return true;
  }

  [[nodiscard]] auto prepare([[maybe_unused]] const Union<R>& events) const {
    if constexpr (Prepares<Formula>) {
      return with_arguments<Formula, 0, Formula::prepared>(
          source(), events, [](const auto&... args) { return Formula::template prepare<R>(args...); });
    } else {
      return nullptr;
    }
  }

  /// Hands each output to `store`, unless it declines a lane.
  template <class Prepared, class Store>
  bool compute(const Prepared& prepared, const Union<R>& events, int variant, const Store& store) const {
    return with_arguments<Formula, prepared_count<Formula>>(source(), events, [&](const auto&... args) {
      const auto results = evaluate(variant, prepared, args...);
      constexpr std::size_t last = std::tuple_size_v<decltype(results)> - 1;
      const auto first = round<0>(results[0], variant, args...);
      const auto second = last == 0 ? first : round<last>(results[last], variant, args...);
      if (!all_lanes(first.tight & second.tight)) [[unlikely]] {
        return false;
      }
      store(0, outputs[0].scale == Scale::integer, first.value);
      if (last != 0) store(last, outputs[last].scale == Scale::integer, second.value);
      return true;
    });
  }

 private:
  /// The same for all variants, but for the scale of a logarithm.
  static constexpr auto outputs = outputs_of<Formula>(0);

  template <std::size_t... Index>
  Evaluation(const Word* words, std::index_sequence<Index...> /*each*/)
      : words_(words), lanes_{((void)Index, F(0.0))...} {}

  [[nodiscard]] Source source() const { return {words_, lanes_.data()}; }

  template <class Prepared, class... Args>
  static auto evaluate(int variant, [[maybe_unused]] const Prepared& prepared, const Args&... args) {
    if constexpr (Prepares<Formula>) {
      return values_of_prepared<Formula, R>(variant, prepared, args...);
    } else {
      return values_of_prepared<Formula, R>(variant, args...);
    }
  }

  /// Calls read(a Raw, word, take) for each number that can vary by lane.
  template <class Read>
  bool admits_each(const Read& read) {
    return all_parameters<Formula>([&](auto index) {
      constexpr Kind kind = Formula::parameters[index].kind;
      constexpr std::size_t word = word_offset(Formula::parameters, index);
      if constexpr (varies_by_lane(kind)) {
        return read(std::conditional_t<kind == Kind::count, std::int64_t, double>(), word, [&](F x) {
          constexpr Parameter parameter = Formula::parameters[decltype(index)::value];
          lanes_[word] = x;
          return Admission<Source>::template admits<kind>(x, parameter, words_ + word);
        });
      } else {
        return true;
      }
    });
  }

  template <std::size_t Index, class Result, class... Args>
  static auto round(const Result& result, [[maybe_unused]] int variant, const Args&... args) {
    constexpr Output output = outputs[Index];
    if constexpr (HasVariants<Formula>) {
      if (flags_of<Formula>(variant).logarithm) return rounded(result, upper_logarithm[0]);
    }
    if constexpr (requires { &Formula::template magnitude<R>; }) {
      return rounded(result, output, Formula::template magnitude<R>(args...));
    } else {
      return rounded(result, output);
    }
  }

  const Word* words_;
  std::array<F, word_count> lanes_;
};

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

/// The second try of a centred formula is rare, so it is not fused, which compiles far sooner.
template <class Formula>
[[gnu::noinline]] Answer scalar_on_ends(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if (scalar_on<Formula, Fast<Single>>(words, variant, answer)) return answer;
  return fall_back(entry, words);
}

template <class Formula>
TAILBOUND_FUSED Answer scalar(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if constexpr (TriesCentred<Formula> && !IsCheck<Formula>) {
    if (scalar_on<Formula, Centred<Scalar>>(words, variant, answer)) return answer;
    return scalar_on_ends<Formula>(entry, words, variant);
  } else {
    if (scalar_on<Formula, Fast<Single>>(words, variant, answer)) return answer;
    return fall_back(entry, words);
  }
}

/// A formula is a long chain of dependent instructions, and chains side by side keep the processor busy. Two
/// ends are two chains already. Four repay their compile time only in a tail or with a count's logarithm, and
/// only in AVX-512's registers.
template <class Formula>
constexpr bool runs_four_vectors = Wide::count == 8 &&
                                   (outputs_of<Formula>(0)[0].scale == Scale::probability ||
                                    TakesExactCounts<Formula>);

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
  constexpr std::size_t word_count = word_offset(Formula::parameters, Formula::parameters.size());
  std::array<Word, word_count> words;
  std::array<Column, word_count> columns;
  for (std::size_t i = 0; i < word_count; ++i) {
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
  if constexpr (Target::TAILBOUND_TARGET != Target::avx512) found.scalar = scalar<Formula>;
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
