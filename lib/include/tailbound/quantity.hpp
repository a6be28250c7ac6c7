// The shapes that an argument can have: one value, a column of them (Each), or an exact one (Exact).
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <tailbound/number.hpp>
#include <utility>

namespace tailbound {

/// A string as a template argument.
template <std::size_t Size>
struct Name {
  constexpr Name(const char (&literal)[Size]) {  // NOLINT(modernize-avoid-c-arrays)
    for (std::size_t i = 0; i < Size; ++i) text[i] = literal[i];
  }
  [[nodiscard]] constexpr std::string_view view() const { return {text.data(), Size - 1}; }
  std::array<char, Size> text{};
};

namespace detail {

using catalogue::Argument;
using catalogue::Word;

template <class Raw>
Argument column(std::span<const Raw> values) {
  return {.is_column = true, .column = values.data(), .size = values.size()};
}

/// What Delta, Each<Delta> and Exact<Delta> have in common. Nothing is evaluated, so nothing is rounded.
template <class Self, class Value>
class SharedRisk {
 public:
  /// Gives ln(delta), which may lie far below the logarithm of the smallest double.
  static Self from_log(Value log_delta) {
    Self delta{std::move(log_delta)};
    delta.is_logarithm_ = 1;
    return delta;
  }
  /// Shares delta equally among `events` events, for a union bound.
  [[nodiscard]] Self split(std::int64_t events) const {
    Self part = static_cast<const Self&>(*this);
    if (events_ < 1 || events < 1) {
      part.events_ = events_ < 1 ? events_ : events;  // Refused by the call, which names it.
    } else if (__builtin_mul_overflow(events_, events, &part.events_)) {
      throw std::domain_error("events is above 2^63 - 1, the largest count");
    }
    return part;
  }

 protected:
  [[nodiscard]] Word form() const { return {.count = is_logarithm_}; }
  [[nodiscard]] Word events() const { return {.count = events_}; }

 private:
  std::int64_t is_logarithm_ = 0;
  std::int64_t events_ = 1;
};

}  // namespace detail

/// A real number with a meaning, such as Sigma.
template <Name Meaning>
class Quantity {
 public:
  using Raw = double;
  explicit constexpr Quantity(double value) : value_(value) {}
  [[nodiscard]] constexpr double value() const { return value_; }
  [[nodiscard]] std::array<detail::Word, 1> words() const { return {{{.real = value_}}}; }

 private:
  double value_;
};

/// A whole number with a meaning, such as Samples.
template <Name Meaning>
class CountOf {
 public:
  using Raw = std::int64_t;
  template <std::integral Integer>
  explicit constexpr CountOf(Integer value) : value_(static_cast<std::int64_t>(value)) {}
  [[nodiscard]] constexpr std::int64_t value() const { return value_; }
  [[nodiscard]] std::array<detail::Word, 1> words() const { return {{{.count = value_}}}; }

 private:
  std::int64_t value_;
};

/// A view of contiguous doubles, or of exact Numbers, with a meaning. A matrix also gives its row length.
template <Name Meaning>
class ListOf {
 public:
  explicit ListOf(std::span<const double> values, std::size_t columns = 1)
      : list_{.values = values.data(), .size = values.size(), .columns = columns} {}
  explicit ListOf(std::span<const Number> values, std::size_t columns = 1)
      : list_{.exact = values.data(), .size = values.size(), .columns = columns} {}
  [[nodiscard]] std::array<detail::Word, 1> words() const { return {{{.list = &list_}}}; }

 private:
  catalogue::List list_;
};

/// The interval [low, high] in which a term lies.
class Range {
 public:
  explicit constexpr Range(double low, double high) : low_(low), high_(high) {}
  [[nodiscard]] constexpr double low() const { return low_; }
  [[nodiscard]] constexpr double high() const { return high_; }
  [[nodiscard]] std::array<detail::Word, 2> words() const { return {{{.real = low_}, {.real = high_}}}; }

 private:
  double low_;
  double high_;
};

/// The probability with which a promise may fail, in (0, 1].
class Delta : public detail::SharedRisk<Delta, double> {
 public:
  explicit Delta(double value) : value_(value) {}
  [[nodiscard]] std::array<detail::Word, 3> words() const { return {{{.real = value_}, form(), events()}}; }

 private:
  double value_;
};

/// Views one raw value for each element of a batch.
template <class Q>
struct Each {
  explicit Each(std::span<const typename Q::Raw> values) : values_(values) {}
  [[nodiscard]] std::array<detail::Argument, 1> arguments() const { return {detail::column(values_)}; }

 private:
  std::span<const typename Q::Raw> values_;
};

template <>
struct Each<Range> {
  explicit Each(std::span<const double> lows, std::span<const double> highs) : lows_(lows), highs_(highs) {}
  [[nodiscard]] std::array<detail::Argument, 2> arguments() const {
    return {detail::column(lows_), detail::column(highs_)};
  }

 private:
  std::span<const double> lows_;
  std::span<const double> highs_;
};

template <>
struct Each<Delta> : detail::SharedRisk<Each<Delta>, std::span<const double>> {
  explicit Each(std::span<const double> values) : values_(values) {}
  [[nodiscard]] std::array<detail::Argument, 3> arguments() const {
    return {detail::column(values_), {form()}, {events()}};
  }

 private:
  std::span<const double> values_;
};

/// A quantity that no double holds, such as Exact<Epsilon>{"0.1"}.
template <class Q>
struct Exact {
  static_assert(std::same_as<typename Q::Raw, double>, "counts are exact already");
  explicit Exact(Number value) : value_(std::move(value)) {}
  [[nodiscard]] std::array<detail::Argument, 1> arguments() const { return {{{.exact = value_}}}; }

 private:
  Number value_;
};

template <>
struct Exact<Range> {
  explicit Exact(Number low, Number high) : low_(std::move(low)), high_(std::move(high)) {}
  [[nodiscard]] std::array<detail::Argument, 2> arguments() const {
    return {{{.exact = low_}, {.exact = high_}}};
  }

 private:
  Number low_;
  Number high_;
};

template <>
struct Exact<Delta> : detail::SharedRisk<Exact<Delta>, Number> {
  explicit Exact(Number value) : value_(std::move(value)) {}
  [[nodiscard]] std::array<detail::Argument, 3> arguments() const {
    return {{{.exact = value_}, {form()}, {events()}}};
  }

 private:
  Number value_;
};

}  // namespace tailbound
