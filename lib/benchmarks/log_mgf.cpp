// Radii from a finite law and from a user's log-MGF.
#include <array>
#include <limits>
#include <tailbound/tailbound.hpp>

#include "everyday_inputs.hpp"
#include "harness.hpp"

namespace tailbound::benchmarks {
namespace {

void add_radius(const std::string& law, const Inputs& in, const std::function<Inequality()>& make) {
  add("log_mgf/" + law + ".radius", "tailbound call", [&in, make] {
    return loop(
        [&in, bound = make()](std::size_t i) {
          return bound.radius(Samples{in.n[i]}, Delta{in.delta[i]}, Side::upper).value();
        },
        1024);
  });
}

void add_log_mgfs(const Inputs& in) {
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  static constexpr std::array<double, 5> values{-1, 0, 0.5, 2, 4};
  static constexpr std::array<double, 5> weights{0.25, 0.375, 0.125, 0.125, 0.125};
  add_radius("five_atoms", in, [] { return finite(Atoms{values}, Weights{weights}); });
  add_radius("gamma", in, [] {
    return chernoff([](auto l) { return -log(1 - l) - l; }, LambdaRange{-infinity, 1});
  });
  add_radius("five_terms", in, [] {
    const auto log_mgf = [](const Expression& l) {
      Expression mgf = weights[0] * exp(values[0] * l);
      for (std::size_t i = 1; i < values.size(); ++i) mgf = mgf + weights[i] * exp(values[i] * l);
      return log(mgf) - 0.5625 * l;
    };
    return chernoff(log_mgf, LambdaRange{-infinity, infinity});
  });
}

const bool registered = on_start([] {
  static const Inputs inputs;
  add_log_mgfs(inputs);
});

}  // namespace
}  // namespace tailbound::benchmarks
