#include <tailbound/bounds.hpp>

#include "batches.hpp"
#include "harness.hpp"
#include "plain_kl.hpp"

namespace tailbound::benchmarks {
namespace {

struct Questions {
  explicit Questions(std::size_t count)
      : means(uniform(0.01, 0.99, 1, count)), budgets(log_uniform(1e-5, 0.5, 2, count)) {}

  [[nodiscard]] auto batch() const {
    return [this](std::size_t first, std::span<double> out) {
      kl::upper_limit(Each<Mean>{std::span{means}.subspan(first, out.size())},
                      Each<Budget>{std::span{budgets}.subspan(first, out.size())}, out);
    };
  }
  [[nodiscard]] auto halley() const {
    return [this](std::size_t i) { return kl_limit_by_halley(means[i], budgets[i]); };
  }

  std::vector<double> means;
  std::vector<double> budgets;
};

const Questions& large_questions() {
  static const Questions questions(large_count);
  return questions;
}

const bool registered = on_start([] {
  static const Questions in(input_count);
  const auto call = [](std::size_t i) {
    return kl::upper_limit(Mean{in.means[i]}, Budget{in.budgets[i]}).value();
  };
  const auto bisection = [](std::size_t i) { return kl_limit_by_bisection(in.means[i], in.budgets[i]); };
  const std::string work = "headline/kl.upper_limit";
  add(work, "tailbound batch", [] { return in_batches(in.batch(), input_count, input_count); });
  add(work, "tailbound call", [=] { return loop(call); });
  add(work, "Halley", [] { return loop(in.halley()); });
  add(work, "bisection", [=] { return loop(bisection); });
  add_batch_sizes(work, in.batch());
  add_large_batch(
      "large/kl.upper_limit", [] { return large_questions().batch(); }, "Halley",
      [] { return large_questions().halley(); });
  check_agreement(work, {call, in.halley(), bisection});
});

}  // namespace
}  // namespace tailbound::benchmarks
