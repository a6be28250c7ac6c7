// The bandit policies and their runner.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>
#include <tailbound/policies.hpp>

#include "bindings.hpp"

namespace tailbound::python {
namespace {

using namespace nb::literals;
using Doubles = std::vector<double>;

void update(Policy& policy, std::int64_t arm, double reward) {
  if (arm < 0) throw std::domain_error("arm is " + std::to_string(arm) + ", but arms are numbered from 0");
  policy.update(static_cast<std::size_t>(arm), reward);
}

void bind_runner(nb::module_& module) {
  nb::class_<Bandit>(module, "Bandit",
                     "Arms whose rewards are settled in advance, so that policies meet the same luck.")
      .def_static("bernoulli", &Bandit::bernoulli, nb::kw_only(), "means"_a, "seed"_a)
      .def_static(
          "gaussian",
          [](Doubles means, double sigma, std::uint64_t seed) {
            return Bandit::gaussian(std::move(means), Sigma{sigma}, seed);
          },
          nb::kw_only(), "means"_a, "sigma"_a, "seed"_a)
      .def_static("of_stacks", &Bandit::of_stacks, nb::kw_only(), "means"_a, "stacks"_a)
      .def_prop_ro("means", &Bandit::means);
  nb::class_<Outcome>(module, "Outcome")
      .def_ro("pulls", &Outcome::pulls)
      .def_prop_ro(
          "pseudo_regret", [](const Outcome& outcome) { return to_python(outcome.pseudo_regret); },
          nb::sig("def pseudo_regret(self) -> tailbound._results.Interval[float]"))
      .def_ro("realised_regret", &Outcome::realised_regret);
  module.def(
      "play",
      [](Policy& policy, const Bandit& bandit, std::int64_t horizon) {
        return play(policy, bandit, Horizon{horizon});
      },
      "policy"_a, "bandit"_a, nb::kw_only(), "horizon"_a,
      "Plays until the policy has had `horizon` rounds in all.");
}

}  // namespace

void bind_policies(nb::module_& module) {
  nb::class_<Policy>(module, "Policy", "Arms are numbered from 0, and a tie goes to the lowest.")
      .def("select", &Policy::select, "The arm to pull next.")
      .def("update", update, "arm"_a, "reward"_a)
      .def_prop_ro("rounds", &Policy::rounds)
      .def_prop_ro("pulls", &Policy::pulls)
      .def_prop_ro("means", &Policy::means);
  nb::class_<ExploreThenCommit, Policy>(module, "ExploreThenCommit",
                                        "Pulls each arm `exploration` times, and then keeps the best.")
      .def(
          "__init__",
          [](ExploreThenCommit* self, std::int64_t arms, std::int64_t exploration) {
            new (self) ExploreThenCommit(Arms{arms}, Exploration{exploration});
          },
          nb::kw_only(), "arms"_a, "exploration"_a);
  nb::class_<Ucb, Policy>(module, "Ucb",
                          "Pulls the arm with the largest ucb.index. A horizon means delta = 1 / horizon^2.")
      .def(
          "__init__",
          [](Ucb* self, std::int64_t arms, double sigma, std::int64_t horizon) {
            new (self) Ucb(Arms{arms}, Sigma{sigma}, Horizon{horizon});
          },
          nb::kw_only(), "arms"_a, "sigma"_a, "horizon"_a)
      .def(
          "__init__",
          [](Ucb* self, std::int64_t arms, double sigma, std::optional<double> delta,
             std::optional<double> log_delta) {
            new (self) Ucb(Arms{arms}, Sigma{sigma}, delta_of(delta, log_delta));
          },
          nb::kw_only(), "arms"_a, "sigma"_a, "delta"_a = nb::none(), "log_delta"_a = nb::none())
      .def_prop_ro("indices", &Ucb::indices);
  nb::class_<KlUcb, Policy>(module, "KlUcb",
                            "For rewards in [0, 1]: pulls the arm with the largest kl.upper_limit.")
      .def(
          "__init__", [](KlUcb* self, std::int64_t arms) { new (self) KlUcb(Arms{arms}); }, nb::kw_only(),
          "arms"_a)
      .def_prop_ro("indices", &KlUcb::indices);
  bind_runner(module);
}

}  // namespace tailbound::python
