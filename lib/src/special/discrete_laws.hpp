// The binomial, Poisson and hypergeometric laws. Each has
//
//   least(), most()   the ends of its support; an endless one gives largest_count
//   mean(), variance(), skew()   the last is roughly the third central moment over the variance
//   excess(k)         k - mean, with no cancellation
//   outward(k, upward, gap)   P(X >= k) or P(X <= k), for a k that is gap beyond the mean on that side
#pragma once

#include <cstdint>

#include "special/counting.hpp"
#include "special/outward_tail.hpp"

namespace tailbound::core {

template <Real R>
struct BinomialLaw {
  using Number = R;
  std::int64_t n;
  R p;
  R q = complement(p);

  [[nodiscard]] bool endless() const { return false; }
  [[nodiscard]] std::int64_t least() const { return certainly(1 <= p) ? n : 0; }
  [[nodiscard]] std::int64_t most() const { return certainly(p <= 0) ? 0 : n; }
  [[nodiscard]] R mean() const { return size_of<R>(n) * p; }
  [[nodiscard]] R variance() const { return mean() * q; }
  [[nodiscard]] R skew() const { return q - p; }
  [[nodiscard]] R excess(std::int64_t k) const { return count_minus_multiple(k, n, p); }
  [[nodiscard, gnu::noinline, gnu::flatten]] OutwardTail<R> outward(std::int64_t k, bool upward,
                                                                    const R& gap) const {
    const std::int64_t hits = upward ? k : n - k;
    return binomial_outward(hits, n - hits, positive_part(upward ? p : q), positive_part(upward ? q : p),
                            positive_part(gap));
  }
};

template <Real R>
struct PoissonLaw {
  using Number = R;
  R rate;

  [[nodiscard]] bool endless() const { return possibly(0 < rate); }
  [[nodiscard]] std::int64_t least() const { return 0; }
  [[nodiscard]] std::int64_t most() const { return endless() ? largest_count : 0; }
  [[nodiscard]] R mean() const { return rate; }
  [[nodiscard]] R variance() const { return rate; }
  [[nodiscard]] R skew() const { return 1; }
  [[nodiscard]] R excess(std::int64_t k) const { return count_minus_multiple(k, 1, rate); }
  [[nodiscard]] OutwardTail<R> outward(std::int64_t k, bool upward, const R& gap) const {
    return poisson_outward(k, upward, rate, gap);
  }
};

template <Real R>
struct HypergeometricLaw {
  using Number = R;
  std::int64_t population;
  std::int64_t successes;
  std::int64_t draws;

  [[nodiscard]] bool endless() const { return false; }
  [[nodiscard]] std::int64_t failures() const { return population - successes; }
  [[nodiscard]] std::int64_t least() const { return draws > failures() ? draws - failures() : 0; }
  [[nodiscard]] std::int64_t most() const { return draws < successes ? draws : successes; }
  [[nodiscard]] R mean() const { return size_of<R>(draws) * share(successes); }
  [[nodiscard]] R variance() const { return mean() * share(failures()) * share(population - draws); }
  [[nodiscard]] R skew() const { return (1 - 2 * share(successes)) * (1 - 2 * share(draws)); }

  [[nodiscard]] R excess(std::int64_t k) const {
    const __int128_t scaled =
        static_cast<__int128_t>(k) * population - static_cast<__int128_t>(draws) * successes;
    const __int128_t size = scaled < 0 ? -scaled : scaled;
    const R word = square(size_of<R>(std::int64_t{1} << 31)) * 2;
    const R low = size_of<R>(static_cast<std::int64_t>(size & largest_count));
    const R whole =
        size > largest_count ? size_of<R>(static_cast<std::int64_t>(size >> 63)) * word + low : low;
    const R gap = whole / size_of<R>(population);
    return scaled < 0 ? -gap : gap;
  }

  /// Each step raises k.
  [[nodiscard]] Table table(std::int64_t k) const {
    return {{k, failures() - (draws - k)}, {successes - k, draws - k}};
  }

  [[nodiscard]] OutwardTail<R> outward(std::int64_t k, bool upward, const R& gap) const {
    const Table cells = table(k);
    return hypergeometric_outward(upward ? cells : Table{cells.falling, cells.rising}, gap);
  }

 private:
  [[nodiscard]] R share(std::int64_t part) const { return size_of<R>(part) / size_of<R>(population); }
};

}  // namespace tailbound::core
