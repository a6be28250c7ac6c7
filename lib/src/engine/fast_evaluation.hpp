// Takes a formula from its words to its results on the fast path, or declines.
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

namespace tailbound::core {

/// One call of a formula, or one vector of a batch, on the number type R.
template <class Formula, class R>
class Evaluation {
  using F = typename R::Plain;
  using Source = FastSource<R, TakesExactCounts<Formula>>;

 public:
  explicit Evaluation(const Word* words)
      : Evaluation(words, std::make_index_sequence<word_count<Formula>>()) {}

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
  std::array<F, word_count<Formula>> lanes_;
};

}  // namespace tailbound::core
