// Reads the arguments of one call, or of one vector of a batch, and notes which lanes may go on.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/implementation.hpp"
#include "number/centred.hpp"
#include "number/fast.hpp"
#include "number/list.hpp"

namespace tailbound::core {

template <class F>
const Fast<F>& ends_of(const Fast<F>& x) {
  return x;
}
template <class F>
const Fast<F>& ends_of(const Centred<F>& x) {
  return x.ends;
}

template <class R>
struct FastSource {
  using F = typename R::Plain;
  using Domain = catalogue::Domain;

  const Word* words;
  const Column* columns = nullptr;
  std::size_t index = 0;
  /// The batch has accepted a vector already, and with it the arguments that all elements share.
  bool is_later = false;
  typename F::Mask valid = F::Mask::of(true);

  R real(std::size_t word, const Domain& domain) {
    const F x = load<double>(word);
    if (!is_later || columns[word].mask != 0) valid = valid & admits(x, domain);
    return exactly(x, domain, everyday_reach);
  }

  std::array<R, 2> delta(std::size_t word, bool is_logarithm, const Domain& domain,
                         const Domain& log_domain) {
    const F x = load<double>(word);
    // A centred delta may be any normal double, as most formulas take its logarithm.
    const Domain plain{centred ? smallest_normal : domain.least, domain.most, !centred, domain.open_most};
    valid = valid & (is_logarithm ? admits(x, log_domain) : within(x, plain));
    return {exactly(x, domain, 1022), exactly(x, log_domain, everyday_reach)};
  }

  R count(std::size_t word, const Domain& domain) {
    const F x = load<std::int64_t>(word);
    valid = valid & (domain.least <= x);
    if (domain.most < infinite) valid = valid & (x <= domain.most);
    if constexpr (centred) {
      return R::around(x, 1, 63, domain.least >= 0);
    } else {
      const R magnitude = R::rounded_count(domain.least >= 0 ? x : abs(x));
      return domain.least >= 0 ? magnitude : select(R::exactly(x) < 0, -magnitude, magnitude);
    }
  }

  Values<R> list(std::size_t word, const Domain& domain) {
    const catalogue::List& list = *words[word].list;
    for (std::size_t i = 0; !is_later && i < list.size; ++i)
      valid = valid & within(F(list.values[i]), domain);
    return {&list, domain.least >= 0};
  }

  /// For Centred numbers, only up to max_events, which a double holds.
  [[nodiscard]] R events(std::size_t word) const {
    const F count = static_cast<double>(integer(word));
    if constexpr (centred) {
      return R::exactly({count, count, true, true}, 53);
    } else {
      return R::rounded_count(count);
    }
  }

  [[nodiscard]] std::int64_t integer(std::size_t word) const { return words[word].count; }

  static constexpr bool centred = std::same_as<R, Centred<F>>;
  static constexpr std::int64_t max_events = centred ? std::int64_t{1} << 53 : INT64_MAX;

 private:
  /// Centred numbers take 0 and magnitudes from about 1e-24 to 1e24.
  static constexpr int everyday_reach = 80;
  static constexpr double everyday_most = 0x1p80;
  static constexpr double everyday_least = 0x1p-80;

  static typename F::Mask within(F x, const Domain& domain) {
    if (domain.least == -domain.most) return domain.open_most ? abs(x) < domain.most : abs(x) <= domain.most;
    return (domain.open_least ? domain.least < x : domain.least <= x) &
           (domain.open_most ? x < domain.most : x <= domain.most);
  }

  static typename F::Mask admits(F x, const Domain& domain) {
    if constexpr (centred) {
      const Domain everyday{domain.least < -everyday_most ? -everyday_most : domain.least,
                            domain.most > everyday_most ? everyday_most : domain.most, domain.open_least,
                            domain.open_most};
      if constexpr (requires { x.bits(); }) {
        // Two comparisons of integers admit most values.
        const std::uint64_t bits = domain.least == -domain.most ? x.bits() & (UINT64_MAX >> 1) : x.bits();
        const std::uint64_t least = F(everyday_least).bits();
        const bool zero_allowed = domain.least < 0 || !domain.open_least;
        if (domain.least <= 0 && everyday_least < domain.most &&
            (bits - least < F(everyday.most).bits() - least || (bits == 0 && zero_allowed))) [[likely]] {
          return F::Mask::of(true);
        }
      }
      // Below 0 lies a NaN, which is not less than anything.
      return within(x, everyday) & ~(predecessor(abs(x)) < everyday_least);
    } else {
      return within(x, domain);
    }
  }

  static R exactly(F x, const Domain& domain, int reach) {
    const Fast<F> point = domain.least >= 0 ? Fast<F>::magnitude(x) : Fast<F>::exactly(x);
    if constexpr (centred) {
      return R::exactly(point, reach);
    } else {
      return point;
    }
  }

  template <class Raw>
  [[nodiscard]] F load(std::size_t word) const {
    if (columns != nullptr)
      return F::load(static_cast<const Raw*>(columns[word].data) + (index & columns[word].mask));
    return std::same_as<Raw, double> ? words[word].real : static_cast<double>(words[word].count);
  }
};

}  // namespace tailbound::core
