#include <tailbound/bounds.hpp>

#include "harness.hpp"
#include "plain_kl.hpp"

namespace tailbound::benchmarks {
namespace {

const bool registered = on_start([] {
  static const std::vector<double> means = uniform(0.01, 0.99, 1);
  static const std::vector<double> budgets = log_uniform(1e-5, 0.5, 2);
  const auto batch = [](std::span<double> out) {
    kl::upper_limit(Each<Mean>{means}, Each<Budget>{budgets}, out);
  };
  const auto call = [](std::size_t i) { return kl::upper_limit(Mean{means[i]}, Budget{budgets[i]}).value(); };
  const auto halley = [](std::size_t i) { return kl_limit_by_halley(means[i], budgets[i]); };
  const auto bisection = [](std::size_t i) { return kl_limit_by_bisection(means[i], budgets[i]); };
  const std::string work = "headline/kl.upper_limit";
  add(work, "tailbound batch", [=] { return fill(batch); });
  add(work, "tailbound call", [=] { return loop(call); });
  add(work, "Halley", [=] { return loop(halley); });
  add(work, "bisection", [=] { return loop(bisection); });
  check_agreement(work, {call, halley, bisection});
});

}  // namespace
}  // namespace tailbound::benchmarks
