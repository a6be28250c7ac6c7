// Turns admitted arguments, of one call or of one vector of a batch, into numbers of the fast path.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/implementation.hpp"
#include "number/centred.hpp"
#include "number/fast.hpp"
#include "number/list.hpp"

namespace tailbound::core {

template <class R, bool ExactCounts = false>
struct FastSource {
  using Number = R;
  using F = typename R::Plain;
  using Domain = catalogue::Domain;

  static constexpr bool centred = std::same_as<R, Centred<F>>;
  static constexpr bool counts_are_exact = centred && ExactCounts;
  /// A centred number of events is exact.
  static constexpr std::int64_t max_events = centred ? std::int64_t{1} << 53 : INT64_MAX;

  const Word* words;
  /// By word, the numbers that can vary by lane. Counts are rounded to nearest.
  const F* lanes = nullptr;

  [[nodiscard]] R real(std::size_t word, const Domain& domain) const {
    return argument_of<R>(lanes[word], domain.least >= 0);
  }

  [[nodiscard]] std::array<R, 2> delta(std::size_t word, bool /*is_logarithm*/, const Domain& domain,
                                       const Domain& log_domain) const {
    return {argument_of<R>(lanes[word], domain.least >= 0, 1022), real(word, log_domain)};
  }

  [[nodiscard]] R count(std::size_t word, const Domain& domain) const {
    const F x = lanes[word];
    if constexpr (counts_are_exact) {
      return R::exactly({x, x, domain.least >= 0, true}, 53);
    } else if constexpr (centred) {
      return R::around(x, 1, 63, domain.least >= 0);
    } else {
      const R magnitude = R::rounded_count(domain.least >= 0 ? x : abs(x));
      return domain.least >= 0 ? magnitude : select(R::exactly(x) < 0, -magnitude, magnitude);
    }
  }

  [[nodiscard]] Values<R> list(std::size_t word, const Domain& domain) const {
    return {words[word].list, domain.least >= 0};
  }

  [[nodiscard]] R events(std::size_t word) const {
    const F count = static_cast<double>(integer(word));
    if constexpr (centred) {
      return R::exactly({count, count, true, true}, 53);
    } else {
      return R::rounded_count(count);
    }
  }

  [[nodiscard]] std::int64_t integer(std::size_t word) const { return words[word].count; }
};

}  // namespace tailbound::core
