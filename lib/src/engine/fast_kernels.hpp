// Fuses each formula of a group into one scalar and one batch kernel. Compiled once for each target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "engine/call.hpp"
#include "engine/fast_source.hpp"
#include "engine/implementation.hpp"
#include "number/elementary.hpp"
#include "number/fast.hpp"
#include "number/lanes.hpp"
#include "number/paired.hpp"
#include "number/scalar.hpp"

namespace tailbound::core::TAILBOUND_TARGET {

/// Checks the arguments that a whole batch shares: choices, events and the shapes of lists.
template <class Formula, class R>
bool shared_arguments_valid(const Word* words) {
  std::array<std::size_t, 2> lengths{};
  bool valid = true;
  const auto on_axis = [&](int axis, std::size_t length) {
    valid = valid && length > 0 && (lengths[axis] == 0 || lengths[axis] == length);
    lengths[axis] = length;
  };
  const auto check = [&]<std::size_t Index>(std::integral_constant<std::size_t, Index>) {
    constexpr Parameter parameter = Formula::parameters[Index];
    constexpr std::size_t first = word_offset(Formula::parameters, Index);
    if constexpr (parameter.kind == Kind::choice) {
      constexpr std::size_t choices = parameter.choices.size();
      valid = valid && static_cast<std::size_t>(words[first].count) < choices;
    } else if constexpr (parameter.kind == Kind::events || parameter.kind == Kind::delta) {
      const std::int64_t events = words[first + parameter.words() - 1].count;
      valid = valid && 1 <= events && events <= FastSource<R>::max_events;
    } else if constexpr (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      const catalogue::List& list = *words[first].list;
      valid = valid && list.exact == nullptr && list.columns > 0 && list.size % list.columns == 0;
      if constexpr (parameter.kind == Kind::list) {
        on_axis(parameter.axis, list.size);
      } else if (valid) {
        on_axis(0, list.size / list.columns);
        on_axis(1, list.columns);
      }
    }
  };
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (check(std::integral_constant<std::size_t, Index>()), ...);
  }
  (std::make_index_sequence<Formula::parameters.size()>());
  return valid;
}

/// The end to return, and the lanes in which it is provably tight.
template <class F>
struct Rounded {
  F value;
  typename F::Mask tight;
};

/// Adding 0 turns -0 into 0.
template <class F>
F safe_end(const Fast<F>& x, bool up) {
  const F end = up ? x.hi : x.lo;
  return x.nonnegative ? end : end + 0.0;
}

template <class F>
Rounded<F> rounded(const Fast<F>& x, const Output& output, const Fast<F>* least_magnitude = nullptr) {
  const bool up = output.rounding == Rounding::up;
  if (output.scale == Scale::integer) {
    const F low = up ? ceil(x.lo) : floor(x.lo);
    return {low, same(low, up ? ceil(x.hi) : floor(x.hi)) & (abs(low) < 0x1p53)};
  }
  F magnitude = x.nonnegative ? x.lo : greater_of(greater_of(x.lo, -x.hi), 0.0);
  const F end = safe_end(x, up);
  // 2^-37 < 1e-11. This usually settles it, and implies the finer test below.
  if (all_lanes((x.hi - x.lo) * 0x1p37 <= magnitude)) [[likely]] {
    return {end, F::Mask::of(true)};
  }
  if (output.scale == Scale::logarithm) magnitude = greater_of(magnitude, 1.0);
  if (least_magnitude != nullptr) magnitude = greater_of(magnitude, least_magnitude->lo);
  // 44 < ln(2^64)
  if (output.scale == Scale::probability) magnitude = blend(x.hi < 0x1p-64, magnitude * 44.0, magnitude);
  // Equal infinite ends give NaN here, and so an excess of 0.
  const F excess = greater_of((x.hi - x.lo) - 2 * smallest_double, 0.0);
  return {end, excess * 0x1p37 <= magnitude};
}

template <class F>
Rounded<F> rounded(const Centred<F>& x, const Output& output, const Fast<F>* least_magnitude = nullptr) {
  const bool up = output.rounding == Rounding::up;
  const bool is_tail = up && (output.scale == Scale::probability || output.scale == Scale::logarithm);
  const bool vouched = x.vouched == Vouched::both_ends ? output.scale != Scale::integer
                                                       : x.vouched == Vouched::as_tail && is_tail;
  return vouched ? Rounded<F>{safe_end(x.ends, up), x.tight} : rounded(x.ends, output, least_magnitude);
}

/// The arguments of one vector, and the lanes in which they are valid.
template <class Mask, class... Args>
struct Loaded {
  Mask valid;
  std::tuple<Args...> arguments;
};

template <class Formula, class R>
auto load(FastSource<R> source, const Union<R>& events) {
  return with_arguments<Formula>(source, events, [&]<class... Args>(const Args&... args) {
    return Loaded<typename R::Plain::Mask, Args...>{source.valid, {args...}};
  });
}

/// Hands each output to `store`, unless it declines a lane.
template <class Formula, class R, class Store, class... Args>
bool compute(typename R::Plain::Mask accepted, int variant, const Store& store, const Args&... args) {
  using F = typename R::Plain;
  if constexpr (HasRequirement<Formula>) accepted = accepted & Formula::template holds<R>(args...).certain;
  // An algorithm must not see invalid arguments, and a single call saves work by leaving now.
  if ((Algorithm<Formula> || F::count == 1) && !all_lanes(accepted)) [[unlikely]] {
    return false;
  }
  const auto results = values<Formula, R>(variant, args...);
  constexpr std::size_t last = std::tuple_size_v<decltype(results)> - 1;
  // Known at compile time, but for the one variant whose scale differs.
  constexpr auto fixed = outputs_of<Formula>(0);
  const auto round = [&](std::size_t i) {
    if constexpr (HasVariants<Formula>) {
      if (flags_of<Formula>(variant).logarithm) return rounded(results[i], upper_logarithm[0]);
    }
    if constexpr (requires { &Formula::template magnitude<R>; }) {
      const Fast<F> magnitude = ends_of(Formula::template magnitude<R>(args...));
      return rounded(results[i], fixed[i], &magnitude);
    }
    return rounded(results[i], fixed[i]);
  };
  const Rounded<F> first = round(0);
  const Rounded<F> second = last == 0 ? first : round(last);
  if (!all_lanes(accepted & first.tight & second.tight)) [[unlikely]] {
    return false;
  }
  store(0, fixed[0].scale == Scale::integer, first.value);
  if (last != 0) store(last, fixed[last].scale == Scale::integer, second.value);
  return true;
}

template <class Formula, class R>
bool scalar_on(const Word* words, int variant, Answer& answer) {
  if (!shared_arguments_valid<Formula, R>(words)) return false;
  FastSource<R> source{words};
  const auto store = [&](std::size_t output, bool is_integer, auto value) {
    if (is_integer) {
      answer[output].count = static_cast<std::int64_t>(value.first());
    } else {
      answer[output].real = value.first();
    }
  };
  return with_arguments<Formula>(source, union_of<Formula, R>(source), [&](const auto&... args) {
    return compute<Formula, R>(source.valid, variant, store, args...);
  });
}

template <class Formula>
[[gnu::noinline]] TAILBOUND_FUSED Answer scalar_on_ends(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if (scalar_on<Formula, Fast<Single>>(words, variant, answer)) return answer;
  return fall_back(entry, words);
}

template <class Formula>
TAILBOUND_FUSED Answer scalar_centred(const Entry& entry, const Word* words, int variant) {
  Answer answer{};
  if (scalar_on<Formula, Centred<Scalar>>(words, variant, answer)) return answer;
  return scalar_on_ends<Formula>(entry, words, variant);
}

template <class Formula>
TAILBOUND_FUSED std::size_t batch(const Word* shared_words, const Column* shared_columns, int variant,
                                  const Destinations& destinations, std::size_t first, std::size_t size) {
  // Two ends are two chains already.
  using R = std::conditional_t<TriesCentred<Formula>, Centred<Paired<Wide>>, Fast<Wide>>;
  using F = typename R::Plain;
  if (first + F::count > size || !shared_arguments_valid<Formula, R>(shared_words)) return first;
  // Local copies, which the stores below cannot alias.
  constexpr std::size_t word_count = word_offset(Formula::parameters, Formula::parameters.size());
  std::array<Word, word_count> words;
  std::array<Column, word_count> columns;
  for (std::size_t i = 0; i < word_count; ++i) {
    words[i] = shared_words[i];
    columns[i] = shared_columns[i];
  }
  const Destinations out = destinations;
  const auto events = union_of<Formula, R>(FastSource<R>{words.data()});
  const auto store = [&](std::size_t output, bool is_integer, F value) {
    if (is_integer) {
      value.store(static_cast<std::int64_t*>(out[output]) + first);
    } else {
      value.store(static_cast<double*>(out[output]) + first);
    }
  };
  // Each vector is loaded a step ahead, so the logarithm of its delta overlaps with the work on the one
  // before.
  auto next = load<Formula>(FastSource<R>{words.data(), columns.data(), first}, events);
  for (;;) {
    const auto current = next;
    const bool more = first + 2 * F::count <= size;
    if (more)
      next = load<Formula>(FastSource<R>{words.data(), columns.data(), first + F::count, true}, events);
    const auto run = [&](const auto&... args) {
      return compute<Formula, R>(current.valid, variant, store, args...);
    };
    if (!std::apply(run, current.arguments)) return first;
    first += F::count;
    if (!more) return first;
  }
}

template <class Formula>
constexpr FastKernels kernels() {
  static_assert(Paired<Wide>::count <= max_lanes);
  FastKernels found;
  // Single calls gain nothing from AVX-512, so they run the AVX2 code.
  if constexpr (Target::TAILBOUND_TARGET != Target::avx512) {
    if constexpr (TriesCentred<Formula> && !IsCheck<Formula>) {
      found.scalar = scalar_centred<Formula>;
    } else {
      found.scalar = scalar_on_ends<Formula>;
    }
  }
  // With one lane, a batch is a loop of single calls.
  if constexpr (Wide::count > 1 && !Algorithm<Formula> && !IsCheck<Formula>) found.batch = batch<Formula>;
  return found;
}

template <class... Formulas>
constexpr auto kernel_table(std::tuple<Formulas...>* /*formulas*/) {
  return std::array{kernels<Formulas>()...};
}

template <class Group>
constexpr auto table = kernel_table(static_cast<decltype(formulas_in(Group()))*>(nullptr));

}  // namespace tailbound::core::TAILBOUND_TARGET
