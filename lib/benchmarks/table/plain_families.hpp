// Each family as a textbook gives it: a rate and its inverse `deviation`, or a bound and its inverses
// `radius` and `size`. A member that takes a T is a closed form, which Arb runs too.
#pragma once

#include <limits>
#include <numbers>
#include <numeric>

#include "table/peer.hpp"
#include "table/plain_solvers.hpp"

namespace tailbound::benchmarks::plain {

/// The u at which the standard normal upper tail is `tail`.
double normal_score(double tail);

constexpr double root_two_pi = std::numbers::sqrt2 / std::numbers::inv_sqrtpi;

/// A family's parameters, which are the same for all inputs.
template <class T>
struct Given {
  const PeerInputs& in;
  T operator[](std::size_t i) const { return T(in.numbers[i].front()); }
};

template <class T>
struct Chebyshev {
  Given<T> given;
  T v = given[0];
  T bound(T n, T e) const { return v / (n * e * e); }
  T radius(T n, T delta) const { return sqrt(v / (n * delta)); }
  T size(T e, T delta) const { return v / (delta * e * e); }
};

template <class T>
struct Cantelli {
  Given<T> given;
  T v = given[0];
  T bound(T n, T e) const { return v / (v + n * e * e); }
  T radius(T n, T delta) const { return sqrt(v * (1 - delta) / (n * delta)); }
  T size(T e, T delta) const { return v * (1 - delta) / (delta * e * e); }
};

template <class T>
struct Gaussian {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T sigma = given[0];
  T bound(T n, T e) const { return erfc(e * sqrt(n / 2) / sigma) / 2; }
  double radius(double n, double delta) const { return sigma * normal_score(delta) / sqrt(n); }
  double size(double e, double delta) const { return square(sigma * normal_score(delta) / e); }
};

template <class T>
struct Mills {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T sigma = given[0];
  T bound(T n, T e) const {
    const T u = e * sqrt(n) / sigma;
    return exp(-(u * u / 2)) / (u * root_two_pi);
  }
  T log_bound(T n, T e) const {
    const T u = e * sqrt(n) / sigma;
    return -(u * u / 2 + log(u * root_two_pi));
  }
  double radius(double n, double delta) const { return sigma * score(delta) / sqrt(n); }
  double size(double e, double delta) const { return square(sigma * score(delta) / e); }

  static double score(double delta) {
    const double level = -log(delta * root_two_pi);
    return halley(sqrt(2 * level), [level](double u) {
      return Expansion{u * u / 2 + log(u) - level, u + 1 / u, 1 - 1 / (u * u)};
    });
  }
};

template <class T>
struct BerryEsseen {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T sigma = given[0];
  T error = 0.4748 * given[1] / (sigma * sigma * sigma);
  T bound(T n, T e) const {
    const T root_n = sqrt(n);
    return erfc(e * root_n / (sigma * std::numbers::sqrt2)) / 2 + error / root_n;
  }
  double radius(double n, double delta) const {
    const double root_n = sqrt(n);
    if (delta <= error / root_n) return std::numeric_limits<double>::infinity();
    return sigma * normal_score(delta - error / root_n) / root_n;
  }
  double size(double e, double delta) const {
    const double a = e / sigma;
    return square(halley(std::max(normal_score(delta) / a, error / delta), [&](double s) {
      const double u = a * s;
      const double density = a * exp(-u * u / 2) / root_two_pi;
      return Expansion{erfc(u / std::numbers::sqrt2) / 2 + error / s - delta, -density - error / (s * s),
                       density * a * u + 2 * error / (s * s * s)};
    }));
  }
};

template <class T>
struct Subgaussian {
  Given<T> given;
  T sigma = given[0];
  T rate(T e) const { return square(e / sigma) / 2; }
  T deviation(T level) const { return sigma * sqrt(2 * level); }
};

template <class T>
struct Hoeffding {
  Given<T> given;
  T width = given[1] - given[0];
  T rate(T e) const { return 2 * square(e / width); }
  T deviation(T level) const { return width * sqrt(level / 2); }
};

/// For p below 1/2.
template <class T>
struct KearnsSaul {
  Given<T> given;
  T p = given[0];
  T q = 1 - p;
  T steepness = log(q / p) / (q - p);
  T rate(T e) const { return steepness * e * e; }
  T deviation(T level) const { return sqrt(level / steepness); }
};

template <class T>
struct Bennett {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T b = given[1];
  T unit = given[0] / b;
  T weight = unit / b;
  T rate(T e) const { return weight * h(e / unit); }
  double deviation(double level) const { return unit * inverse_of_h(level / weight); }
};

template <class T>
struct Bernstein {
  Given<T> given;
  T v = given[0];
  T third = given[1] / 3;
  T rate(T e) const { return e * e / (2 * (v + third * e)); }
  T deviation(T level) const {
    const T linear = third * level;
    return linear + sqrt(linear * linear + 2 * v * level);
  }
};

template <class T>
struct Subgamma {
  Given<T> given;
  T v = given[0];
  T c = given[1];
  T rate(T e) const {
    const T skew = c * e;
    return e * e / (v + skew + sqrt(v * (v + 2 * skew)));
  }
  T deviation(T level) const { return sqrt(2 * v * level) + c * level; }
};

template <class T>
struct Subexponential {
  Given<T> given;
  T v = square(given[0]);
  T alpha = given[1];
  T knee = v / alpha;
  T rate(T e) const { return e <= knee ? e * e / (2 * v) : (e - knee / 2) / alpha; }
  T deviation(T level) const {
    const T linear = alpha * level;
    return 2 * linear <= knee ? sqrt(2 * v * level) : linear + knee / 2;
  }
};

template <class T>
struct Bernoulli {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T p = given[0];
  T rate(T e) const { return divergence(p + e, p); }
  double deviation(double level) const {
    const double q = 1 - p;
    return halley(sqrt(2 * p * q * level) + (q - p) * level / 3, [&](double e) {
      const double up = log((p + e) / p);
      const double down = log((q - e) / q);
      return Expansion{(p + e) * up + (q - e) * down - level, up - down, 1 / ((p + e) * (q - e))};
    });
  }
};

template <class T>
struct Rademacher {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T rate(T e) const { return ((1 + e) * log1p(e) + (1 - e) * log1p(-e)) / 2; }
  double deviation(double level) const {
    return halley(sqrt(2 * level), [level](double e) {
      const double up = log1p(e) / 2;
      const double down = log1p(-e) / 2;
      return Expansion{(1 + e) * up + (1 - e) * down - level, up - down, 1 / (1 - e * e)};
    });
  }
};

template <class T>
struct ChiSquared {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T rate(T e) const { return (e - log1p(e)) / 2; }
  double deviation(double level) const { return excess_above(2 * level); }
};

template <class T>
struct Exponential {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T mean = given[0];
  T rate(T e) const {
    const T x = e / mean;
    return x - log1p(x);
  }
  double deviation(double level) const { return mean * excess_above(level); }
};

template <class T>
struct Poisson {
  static constexpr bool calls_libm = true;
  Given<T> given;
  T mean = given[0];
  T rate(T e) const { return mean * h(e / mean); }
  double deviation(double level) const { return mean * inverse_of_h(level / mean); }
};

template <class T>
struct Finite {
  /// The log-MGF of the centred term, and its derivatives.
  struct Cumulants {
    double value;
    Expansion slope;
  };

  Given<T> given;
  std::span<const double> values = given.in.lists[0];
  std::span<const double> weights = given.in.lists[1];
  double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double mean = std::inner_product(values.begin(), values.end(), weights.begin(), 0.0) / total;
  double variance = at(0).slope.slope;

  [[nodiscard]] Cumulants at(double lambda) const {
    std::array<double, 4> moments{};
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double x = values[i] - mean;
      double term = weights[i] * exp(lambda * x);
      for (double& moment : moments) moment += std::exchange(term, term * x);
    }
    const double first = moments[1] / moments[0];
    const double second = moments[2] / moments[0] - first * first;
    return {log(moments[0] / total),
            {first, second, moments[3] / moments[0] - first * (3 * second + first * first)}};
  }
  double rate(double e) const {
    const double lambda = halley(e / variance, [&](double l) {
      Expansion slope = at(l).slope;
      slope.value -= e;
      return slope;
    });
    return lambda * e - at(lambda).value;
  }
  double deviation(double level) const {
    const auto expand = [&](double l) {
      const auto [psi, slope] = at(l);
      return Expansion{l * slope.value - psi - level, l * slope.slope, slope.slope + l * slope.curvature};
    };
    return at(halley(sqrt(2 * level / variance), expand)).slope.value;
  }
};

}  // namespace tailbound::benchmarks::plain
