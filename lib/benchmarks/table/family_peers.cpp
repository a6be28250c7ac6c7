// Derives the seven readings of each plain family.
#include "table/peer.hpp"
#include "table/plain_families.hpp"

namespace tailbound::benchmarks {
namespace {

template <class F, class T>
concept HasRate = requires(F family, T x) {
  family.rate(x);
};

struct Tail {
  template <class F, class T>
  double operator()(const F& family, T n, T epsilon) const {
    if constexpr (HasRate<F, T>) {
      return to_double(exp(-n * family.rate(epsilon)));
    } else {
      return capped(family.bound(n, epsilon));
    }
  }
};

struct LogTail {
  template <class F, class T>
  double operator()(const F& family, T n, T epsilon) const {
    if constexpr (HasRate<F, T>) {
      return -to_double(n * family.rate(epsilon));
    } else if constexpr (requires { family.log_bound(n, epsilon); }) {
      return std::min(0.0, to_double(family.log_bound(n, epsilon)));
    } else {
      return std::min(0.0, to_double(log(family.bound(n, epsilon))));
    }
  }
};

struct Radius {
  template <class F, class T>
  T operator()(const F& family, T n, T delta) const {
    if constexpr (HasRate<F, T>) {
      return family.deviation(-log(delta) / n);
    } else {
      return family.radius(n, delta);
    }
  }
};

struct SampleSize {
  template <class F, class T>
  double operator()(const F& family, T epsilon, T delta) const {
    if constexpr (HasRate<F, T>) {
      return whole(-log(delta) / family.rate(epsilon));
    } else {
      return whole(family.size(epsilon, delta));
    }
  }
};

using SumTail = decltype([](const auto& family, auto n, auto epsilon) {
  return Tail()(family, n, epsilon / n);
});
using SumRadius = decltype([](const auto& family, auto n, auto delta) {
  return n * Radius()(family, n, delta);
});
using Rate = decltype([](const auto& family, auto epsilon) { return family.rate(epsilon); });

/// The loop in doubles stands for a batch, and works on the family's parameters once. Arb stands for single
/// calls.
template <template <class> class Family, class T, class Reading>
[[gnu::flatten]] void run(const PeerInputs& in, std::span<double> out) {
  const auto read = [last = in.numbers.back().data(),
                     before = std::same_as<Reading, Rate> ? nullptr : in.numbers.end()[-2].data()](
                        const Family<T>& family, std::size_t i) {
    if constexpr (std::same_as<Reading, Rate>) {
      (void)before;
      return to_double(Reading()(family, T(last[i])));
    } else {
      return to_double(Reading()(family, T(before[i]), T(last[i])));
    }
  };
  if constexpr (std::same_as<T, double>) {
    const Family<T> family{{in}};
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = read(family, i);
  } else {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = read(Family<T>{{in}}, i);
  }
}

template <template <class> class Family, class Reading, bool IsClosed>
void add_reading(Peers& peers, const std::string& function, bool calls_libm) {
  peers.push_back({function,
                   !IsClosed    ? "solver"
                   : calls_libm ? "libm"
                                : "plain",
                   run<Family, double, Reading>});
  if constexpr (IsClosed) peers.push_back({function, "Arb", run<Family, Ball, Reading>});
}

template <template <class> class Family>
void add_family(Peers& peers, const std::string& name) {
  using OnArb = Family<Ball>;
  constexpr bool has_rate = HasRate<Family<double>, double>;
  constexpr bool calls_libm = requires { Family<double>::calls_libm; };
  constexpr bool closed_tail = !has_rate || HasRate<OnArb, Ball>;
  constexpr bool closed_size = HasRate<OnArb, Ball> || requires(OnArb f, Ball x) { f.size(x, x); };
  constexpr bool closed_radius = requires(OnArb f, Ball x) { f.deviation(x); }
  || requires(OnArb f, Ball x) { f.radius(x, x); };
  add_reading<Family, Tail, closed_tail>(peers, name + ".tail", has_rate || calls_libm);
  add_reading<Family, SumTail, closed_tail>(peers, name + ".sum_tail", has_rate || calls_libm);
  add_reading<Family, LogTail, closed_tail>(peers, name + ".log_tail", !has_rate || calls_libm);
  add_reading<Family, Radius, closed_radius>(peers, name + ".radius", has_rate);
  add_reading<Family, SumRadius, closed_radius>(peers, name + ".sum_radius", has_rate);
  add_reading<Family, SampleSize, closed_size>(peers, name + ".sample_size", has_rate);
  if constexpr (has_rate) add_reading<Family, Rate, closed_tail>(peers, name + ".rate", calls_libm);
}

}  // namespace

void add_family_peers(Peers& peers) {
  add_family<plain::Bennett>(peers, "bennett");
  add_family<plain::Bernoulli>(peers, "bernoulli");
  add_family<plain::Bernstein>(peers, "bernstein");
  add_family<plain::BerryEsseen>(peers, "berry_esseen");
  add_family<plain::Cantelli>(peers, "cantelli");
  add_family<plain::Chebyshev>(peers, "chebyshev");
  add_family<plain::ChiSquared>(peers, "chi_squared");
  add_family<plain::Exponential>(peers, "exponential");
  add_family<plain::Finite>(peers, "finite");
  add_family<plain::Gaussian>(peers, "gaussian");
  add_family<plain::Hoeffding>(peers, "hoeffding");
  add_family<plain::KearnsSaul>(peers, "kearns_saul");
  add_family<plain::Mills>(peers, "mills");
  add_family<plain::Poisson>(peers, "poisson");
  add_family<plain::Rademacher>(peers, "rademacher");
  add_family<plain::Subexponential>(peers, "subexponential");
  add_family<plain::Subgamma>(peers, "subgamma");
  add_family<plain::Subgaussian>(peers, "subgaussian");
}

}  // namespace tailbound::benchmarks
