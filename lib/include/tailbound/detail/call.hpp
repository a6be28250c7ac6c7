// Turns typed arguments into a call of a catalogue entry: scalar, exact, to any digits, or as a batch.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <tailbound/catalogue.hpp>
#include <tailbound/quantity.hpp>
#include <tailbound/results.hpp>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tailbound {

struct DecimalInterval {
  Decimal low;
  Decimal high;
};

/// Where a batch with two results an element writes them.
template <class Raw>
struct SpanPair {
  std::span<Raw> first;
  std::span<Raw> second;
};

namespace detail {

template <class Q>
auto words_of(const Q& quantity) {
  if constexpr (std::is_enum_v<Q>) {
    return std::array{Word{.count = static_cast<std::int64_t>(quantity)}};
  } else {
    return quantity.words();
  }
}

template <class Q>
constexpr std::size_t word_count = std::tuple_size_v<decltype(words_of(std::declval<Q>()))>;

/// The quantity Q itself, or Q in one of the given Shapes.
template <class Q, template <class> class... Shapes>
struct Given {
  Given(const Q& quantity) {
    const auto words = words_of(quantity);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i].word = words[i];
  }
  template <class Shaped>
  requires(std::same_as<Shaped, Shapes<Q>> || ...) Given(const Shaped& shaped)
      : arguments(shaped.arguments()) {}

  std::array<Argument, word_count<Q>> arguments;
};

/// How a result type is made from an answer, what it is to any digits, and where a batch writes it.
template <class Result>
struct Returns;

template <Rounding Direction>
struct Returns<Bound<Direction>> {
  using Spans = std::span<double>;
  static Bound<Direction> from(const catalogue::Answer& answer) { return Bound<Direction>{answer[0].real}; }
  static Decimal from(catalogue::DecimalAnswer&& answer) { return std::move(answer[0]); }
};

template <>
struct Returns<std::int64_t> {
  using Spans = std::span<std::int64_t>;
  static std::int64_t from(const catalogue::Answer& answer) { return answer[0].count; }
  static std::int64_t from(const catalogue::DecimalAnswer& answer) { return std::stoll(answer[0].text()); }
};

template <>
struct Returns<Interval> {
  using Spans = SpanPair<double>;
  static Interval from(const catalogue::Answer& answer) {
    return {LowerBound{answer[0].real}, UpperBound{answer[1].real}};
  }
  static DecimalInterval from(const catalogue::DecimalAnswer& answer) { return {answer[0], answer[1]}; }
};

template <class Raw>
void fill(const catalogue::Entry& entry, std::span<const Argument> arguments, std::span<Raw> out) {
  catalogue::evaluate(entry, arguments, {out.data()}, out.size());
}

template <class Raw>
void fill(const catalogue::Entry& entry, std::span<const Argument> arguments, SpanPair<Raw> out) {
  if (out.first.size() != out.second.size()) throw std::domain_error("the two outputs differ in length");
  catalogue::evaluate(entry, arguments, {out.first.data(), out.second.data()}, out.first.size());
}

/// The parameters of an inequality, which come before those of its readings.
struct Prefix {
  static constexpr std::size_t capacity = 3;
  /// They fill the end, so that a call's own words follow at a fixed place.
  std::array<Word, capacity> words{};
  std::size_t size = 0;
  /// Set when the parameters are more than plain words.
  const Argument* arguments = nullptr;

  [[nodiscard]] std::size_t unused() const { return capacity - size; }
};

inline constexpr Prefix no_prefix{};

template <class... Qs>
class Row {
 public:
  template <class... Parts>
  [[gnu::always_inline]] explicit Row(const Prefix& prefix, const Parts&... parts)
      : Row(prefix.unused(), std::tuple_cat(tied(prefix.words), tied(parts.arguments)...)) {
    if (prefix.arguments == nullptr) return;
    for (std::size_t i = 0; i < prefix.size; ++i) arguments_[first_ + i] = prefix.arguments[i];
  }
  operator std::span<const Argument>() const { return std::span{arguments_}.subspan(first_); }

 private:
  template <class Array>
  static auto tied(const Array& array) {
    return std::apply([](const auto&... elements) { return std::tie(elements...); }, array);
  }

  /// Each argument has a fixed place, where the compiler can build it with no copy.
  template <class... Elements>
  [[gnu::always_inline]] Row(std::size_t first, const std::tuple<Elements...>& all)
      : arguments_(std::apply([](const auto&... each) { return Arguments{Argument{each}...}; }, all)),
        first_(first) {}

  using Arguments = std::array<Argument, (Prefix::capacity + ... + word_count<Qs>)>;
  Arguments arguments_;
  std::size_t first_;
};

/// The four ways to call a function. `Target` supplies entry() and prefix().
template <class Target, class Result, class... Qs>
struct Call {
  Target target;

  [[nodiscard]] Result operator()(const Qs&... quantities) const {
    const Prefix& prefix = target.prefix();
    if (prefix.arguments != nullptr) [[unlikely]] {
      return with_stored_prefix(target, quantities...);
    }
    std::array<Word, (Prefix::capacity + ... + word_count<Qs>)> words;
    for (std::size_t i = 0; i < Prefix::capacity; ++i) words[i] = prefix.words[i];
    Word* next = words.data() + Prefix::capacity;
    const auto append = [&next](const auto& more) {
#pragma GCC unroll 3
      for (const Word word : more) *next++ = word;
    };
    (append(words_of(quantities)), ...);
    return Returns<Result>::from(catalogue::evaluate(target.entry(), words.data() + prefix.unused()));
  }
  [[nodiscard]] Result operator()(const Given<Qs, Exact>&... given) const {
    return Returns<Result>::from(catalogue::evaluate(target.entry(), Row<Qs...>(target.prefix(), given...)));
  }
  [[nodiscard]] auto operator()(const Given<Qs, Exact>&... given, Digits digits) const {
    return Returns<Result>::from(
        catalogue::evaluate(target.entry(), Row<Qs...>(target.prefix(), given...), digits));
  }
  void operator()(const Given<Qs, Each, Exact>&... given, typename Returns<Result>::Spans out) const {
    fill(target.entry(), Row<Qs...>(target.prefix(), given...), out);
  }

 private:
  /// Out of line, so that the plain call stays small enough to inline.
  [[gnu::noinline]] static Result with_stored_prefix(Target target, Qs... quantities) {
    return Call{target}(Given<Qs, Exact>(quantities)...);
  }
};

template <Name Id>
struct Named {
  static const catalogue::Entry& entry() {
    static const catalogue::Entry& found = catalogue::find(Id.view());
    return found;
  }
  static constexpr const Prefix& prefix() { return no_prefix; }
};

}  // namespace detail

/// A certified function of the quantities Qs, which can be called in these ways:
///
///     f(quantities...)            the Result; any quantity may be Exact<Q>
///     f(quantities..., Digits)    the same as a Decimal
///     f(quantities..., out)       a batch into a span; any quantity may be Each<Q>
template <Name Id, class Result, class... Qs>
using Function = detail::Call<detail::Named<Id>, Result, Qs...>;

}  // namespace tailbound
