#include "special/rational_tail.hpp"

#include <bit>
#include <functional>

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

using Integer = boost::multiprecision::mpz_int;

/// For the terms w(j) with from <= j < to: w(to) / w(from) = up / down, and their sum is w(from) sum / down.
struct Stretch {
  Integer up;
  Integer down;
  Integer sum;
};

/// Gives w(j+1) / w(j) as `up` and `down`.
using Ratio = std::function<std::pair<Integer, Integer>(std::int64_t j)>;

/// Halving keeps the factors of each product equally long.
Stretch stretch(const Ratio& ratio, std::int64_t from, std::int64_t to) {  // NOLINT(misc-no-recursion)
  if (to == from) return {1, 1, 0};
  if (to - from == 1) {
    const auto [up, down] = ratio(from);
    return {up, down, down};
  }
  const std::int64_t middle = from + (to - from) / 2;
  const Stretch left = stretch(ratio, from, middle);
  const Stretch right = stretch(ratio, middle, to);
  return {left.up * right.up, left.down * right.down, left.sum * right.down + left.up * right.sum};
}

/// The share of the terms from k on among all of them.
template <class Law>
std::optional<Precise> share_from(const Law& law, std::int64_t k, bool symmetric, std::int64_t bits_a_term,
                                  const Ratio& ratio) {
  if (symmetric && k - law.least() - 1 == law.most() - k) return make_rational(Rational(1, 2));
  if (law.most() - law.least() > max_exact_tail_bits / bits_a_term) return std::nullopt;
  const Stretch head = stretch(ratio, law.least(), k);
  const Stretch rest = stretch(ratio, k, law.most());
  const Integer tail = head.up * (rest.sum + rest.up);
  return make_rational(Rational(tail, Integer(tail + head.sum * rest.down)));
}

std::int64_t bits_of(std::int64_t count) {
  return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(count)));
}

}  // namespace

std::optional<Precise> rational_at_least(const BinomialLaw<Precise>& law, std::int64_t k) {
  const std::optional<Rational>& p = law.p.state().exact;
  if (!WorkingPrecision::keeps_rationals() || !p) return std::nullopt;
  const Integer hit = numerator(*p);
  const Integer miss = denominator(*p) - hit;
  return share_from(
      law, k, hit == miss, bits_of(law.n) + static_cast<std::int64_t>(msb(denominator(*p))) + 1,
      [&](std::int64_t j) { return std::pair<Integer, Integer>(hit * (law.n - j), miss * (j + 1)); });
}

std::optional<Precise> rational_at_least(const HypergeometricLaw<Precise>& law, std::int64_t k) {
  if (!WorkingPrecision::keeps_rationals()) return std::nullopt;
  const bool symmetric = law.successes == law.failures() || law.draws == law.population - law.draws;
  return share_from(law, k, symmetric, 2 * bits_of(law.population), [&](std::int64_t j) {
    const auto [rising, falling] = law.table(j);
    return std::pair<Integer, Integer>(Integer(falling[0]) * falling[1],
                                       Integer(rising[0] + 1) * (rising[1] + 1));
  });
}

}  // namespace tailbound::core
