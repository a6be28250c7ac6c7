// A concentration inequality for a mean of n independent terms, and the ways to read it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <tailbound/detail/call.hpp>
#include <tailbound/quantities.hpp>

namespace tailbound {
namespace detail {

enum class Reading { tail, log_tail, sum_tail, radius, sum_radius, sample_size, rate };

struct Readings {
  const catalogue::Entry* check;
  /// By Reading. Only the rate can be missing.
  std::array<const catalogue::Entry*, 7> entries;
};

const Readings& readings_of(std::string_view family);
[[noreturn]] void refuse_rate(const Readings& readings);

struct ReadingOf {
  const catalogue::Entry& reading;
  const Prefix& parameters;
  [[nodiscard]] const catalogue::Entry& entry() const { return reading; }
  [[nodiscard]] const Prefix& prefix() const { return parameters; }
};

/// Lets the Events be left out.
struct TailCall : Call<ReadingOf, UpperBound, Samples, Epsilon, Side, Events> {
  using Call::operator();
  template <class N, class E, class... Rest>
  auto operator()(const N& n, const E& epsilon, Side side, Rest&&... rest) const
      -> decltype(std::declval<Call>()(n, epsilon, side, Events{1}, rest...)) {
    return Call::operator()(n, epsilon, side, Events{1}, rest...);
  }
};
using RadiusCall = Call<ReadingOf, UpperBound, Samples, Delta, Side>;
using SizeCall = Call<ReadingOf, std::int64_t, Epsilon, Delta, Side>;
using RateCall = Call<ReadingOf, LowerBound, Epsilon, Side>;

}  // namespace detail

/// Every reading can be called in the ways that a Function can: scalar, with Digits, or as a batch.
class Inequality {
  template <class Call, class... Args>
  auto read(detail::Reading which, Args&... args) const {
    const Call call{reading(which)};
    return call(args...);
  }

 public:
  /// (Samples, Epsilon, Side[, Events]): bounds the probability that the mean deviates by epsilon or more.
  template <class... Args>
  requires std::invocable<detail::TailCall, Args&...>
  auto tail(Args&&... args) const { return read<detail::TailCall>(detail::Reading::tail, args...); }

  /// The natural logarithm of `tail`, which does not underflow.
  template <class... Args>
  requires std::invocable<detail::TailCall, Args&...>
  auto log_tail(Args&&... args) const { return read<detail::TailCall>(detail::Reading::log_tail, args...); }

  /// `tail` for the sum of the terms.
  template <class... Args>
  requires std::invocable<detail::TailCall, Args&...>
  auto sum_tail(Args&&... args) const { return read<detail::TailCall>(detail::Reading::sum_tail, args...); }

  /// (Samples, Delta, Side): the mean deviates by more than this with probability at most delta.
  template <class... Args>
  requires std::invocable<detail::RadiusCall, Args&...>
  auto radius(Args&&... args) const { return read<detail::RadiusCall>(detail::Reading::radius, args...); }

  /// `radius` for the sum of the terms.
  template <class... Args>
  requires std::invocable<detail::RadiusCall, Args&...>
  auto sum_radius(Args&&... args) const {
    return read<detail::RadiusCall>(detail::Reading::sum_radius, args...);
  }

  /// (Epsilon, Delta, Side): the least n whose bound is at most delta, or delta/2 on each of both sides.
  template <class... Args>
  requires std::invocable<detail::SizeCall, Args&...>
  auto sample_size(Args&&... args) const {
    return read<detail::SizeCall>(detail::Reading::sample_size, args...);
  }

  /// (Epsilon, Side): the exponent I, rounded down, of a bound that has the form exp(-n I).
  template <class... Args>
  requires std::invocable<detail::RateCall, Args&...>
  auto rate(Args&&... args) const { return read<detail::RateCall>(detail::Reading::rate, args...); }

  /// For bindings: a reading's catalogue entry, and the parameters that go first. Valid while this lives.
  [[nodiscard]] detail::ReadingOf reading(detail::Reading which) const {
    const catalogue::Entry* entry = readings_->entries[static_cast<std::size_t>(which)];
    if (entry == nullptr) refuse_rate(*readings_);
    return {*entry, parameters_};
  }

 protected:
  /// Both check the parameters. The second keeps a copy of any list.
  Inequality(const detail::Readings& readings, const detail::Prefix& parameters)
      : readings_(&readings), parameters_(parameters) {
    catalogue::evaluate(*readings.check, parameters.words.data() + parameters.unused());
  }
  Inequality(const detail::Readings& readings, std::span<const detail::Argument> parameters);

 private:
  struct Stored;

  const detail::Readings* readings_;
  detail::Prefix parameters_;
  std::shared_ptr<const Stored> stored_;
};

/// Makes the Inequality named Id from the quantities Qs. For batches any of them may be Each<Q>.
template <Name Id, class... Qs>
class Family : public Inequality {
  static constexpr bool plain = (!std::is_constructible_v<Qs, std::span<const double>> && ...);

 public:
  explicit Family(const Qs&... quantities) requires plain : Inequality(readings(), prefix(quantities...)) {}
  explicit Family(const detail::Given<Qs, Each, Exact>&... given) requires(sizeof...(Qs) > 0)
      : Inequality(readings(), detail::Row<Qs...>(detail::no_prefix, given...)) {}

 private:
  static const detail::Readings& readings() {
    static const detail::Readings& found = detail::readings_of(Id.view());
    return found;
  }
  static detail::Prefix prefix(const Qs&... quantities) {
    detail::Prefix prefix{.size = (0 + ... + detail::word_count<Qs>)};
    [[maybe_unused]] auto append = [&prefix, next = prefix.unused()](const auto& more) mutable {
      for (const detail::Word word : more) prefix.words[next++] = word;
    };
    (append(detail::words_of(quantities)), ...);
    return prefix;
  }
};

}  // namespace tailbound
