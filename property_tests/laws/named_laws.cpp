#include "laws/named_laws.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace tailbound::testing {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// 1 + r(0) + r(0) r(1) + ..., for ratios that fall. It ends at a ratio of 0, or once the terms vanish.
template <class Ratio>
Value series(const Ratio& ratio) {
  long double sum = 0;
  long double term = 1;
  for (std::int64_t j = 0; term > sum * 1e-22L; ++j) {
    sum += term;
    term *= ratio(static_cast<long double>(j));
  }
  return static_cast<double>(sum);
}

/// For numbers below 2^53.
Value ceiling(const Value& x) { return std::ceil(x.up()); }

}  // namespace

Value normal_at_least(const Value& u) { return erfc(u / sqrt(2)) / 2; }

Value poisson_mass(const Value& mean, const Value& k) {
  return k == 0 ? exp(-mean) : exp(k * log(mean) - mean - log_factorial(k));
}

Value poisson_at_least(const Value& mean, const Value& k) {
  const auto ratio = [m = mean.down(), first = k.down()](long double j) { return m / (first + j + 1); };
  return min(1, poisson_mass(mean, k) * series(ratio));
}

Value poisson_at_most(const Value& mean, const Value& k) {
  if (k < 0) return 0;
  const auto ratio = [m = mean.up(), last = k.down()](long double j) {
    return last - j < 1 ? 0 : (last - j) / m;
  };
  return min(1, poisson_mass(mean, k) * series(ratio));
}

Value binomial_at_least(std::int64_t n, const Value& p, const Value& k) {
  const Value first = ceiling(k);
  if (first <= 0) return 1;
  if (first > n) return 0;
  const Value log_ways = log_factorial(n) - log_factorial(first) - log_factorial(n - first);
  const auto ratio = [odds = (p / (1 - p)).down(), heads = first.down(), tails = (n - first).down()](
                         long double j) { return odds * (tails - j) / (heads + j + 1); };
  return min(1, exp(log_ways + first * log(p) + (n - first) * log1p(-p)) * series(ratio));
}

// Integration by parts turns both into sums of Poisson masses. A half shape leaves a normal tail over.
Value gamma_at_least(const Value& shape, const Value& x) {
  return poisson_at_most(x, shape - 1) + (ceiling(shape) == shape ? 0 : erfc(sqrt(x)));
}

Value gamma_at_most(const Value& shape, const Value& x) { return x <= 0 ? 0 : poisson_at_least(x, shape); }

Value NamedLaw::tail(std::int64_t n, const Value& epsilon, Side side) const {
  return min(1, (side == Side::lower ? 0 : above(n, n * epsilon)) +
                    (side == Side::upper ? 0 : below(n, n * epsilon)));
}

NamedLaw normal_law(const Value& sigma) {
  const auto tail = [=](std::int64_t n, const Value& x) { return normal_at_least(x / (sigma * sqrt(n))); };
  return {square(sigma), [=](const Value& lambda) { return square(lambda * sigma) / 2; }, unlimited, tail,
          tail};
}

NamedLaw coin_law(const Value& p, const Value& width) {
  const Law term = Law::coin(p, 0, width);
  return {
      term.variance(), [=](const Value& lambda) { return term.log_mgf(lambda); }, unlimited,
      [=](std::int64_t n, const Value& x) { return binomial_at_least(n, p, n * p + x / width); },
      [=](std::int64_t n, const Value& x) { return binomial_at_least(n, 1 - p, n * (1 - p) + x / width); }};
}

NamedLaw poisson_law(const Value& mean) {
  return {mean, [=](const Value& lambda) { return mean * (exp(lambda) - 1 - lambda); }, unlimited,
          [=](std::int64_t n, const Value& x) { return poisson_at_least(n * mean, ceiling(n * mean + x)); },
          [=](std::int64_t n, const Value& x) { return poisson_at_most(n * mean, -ceiling(x - n * mean)); }};
}

NamedLaw gamma_law(const Value& shape, const Value& scale) {
  return {shape * square(scale),
          [=](const Value& lambda) { return -shape * (log1p(-scale * lambda) + scale * lambda); },
          (1 / scale).down(),
          [=](std::int64_t n, const Value& x) { return gamma_at_least(n * shape, n * shape + x / scale); },
          [=](std::int64_t n, const Value& x) { return gamma_at_most(n * shape, n * shape - x / scale); }};
}

Value peak_of(const Curve& f, double low, double high) {
  constexpr double share = std::numbers::phi - 1;
  double best = std::lerp(low, high, share);
  Value peak = f(best);
  for (int step = 0; step < 60; ++step) {
    const double far = best - low > high - best ? low : high;
    const double probe = std::lerp(far, best, share);
    if (const Value value = f(probe); value > peak) {
      (probe < best ? high : low) = best;
      best = probe;
      peak = value;
    } else {
      (probe < best ? low : high) = probe;
    }
  }
  return peak;
}

Value legendre_transform(const Curve& log_mgf, const Value& epsilon, Side side, double limit) {
  const int sign = side == Side::lower ? -1 : 1;
  const Curve exponent = [&](const Value& lambda) { return lambda * epsilon - log_mgf(sign * lambda); };
  if (side == Side::lower) limit = unlimited;
  // The exponent is concave, so it has peaked once it falls.
  double end = std::min(limit, 1 / epsilon.up());
  while (4 * end < limit && exponent(2 * end) > exponent(end)) end *= 2;
  return peak_of(exponent, 0, 4 * end < limit ? 2 * end : limit);
}

}  // namespace tailbound::testing
