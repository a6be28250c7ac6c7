#include "simulate.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <memory>
#include <optional>
#include <ostream>
#include <sstream>
#include <tailbound/policies.hpp>
#include <tailbound/rational.hpp>

#include "engine/validate.hpp"
#include "number/text.hpp"

namespace tailbound::cli {
namespace {

using core::refuse;

constexpr std::int64_t max_points = 1000;
/// Rounds played in all, times the arms.
constexpr double max_work = 1e12;

/// The flags, checked, with their defaults.
class Settings {
 public:
  explicit Settings(const Flags& flags) : flags_(flags) {}

  [[nodiscard]] bool has(const std::string& name) const { return !flags_.at(name).empty(); }

  [[nodiscard]] std::string choice(const std::string& name, const std::vector<std::string>& choices) const {
    std::string word = with_hyphens(flags_.at(name).front());
    if (std::ranges::count(choices, word) != 0) return word;
    std::string allowed;
    for (const std::string& choice : choices) allowed += (allowed.empty() ? "one of " : ", ") + choice;
    refuse(name, core::quoted(word), allowed);
  }

  [[nodiscard]] std::int64_t count(const std::string& name, std::int64_t otherwise,
                                   std::int64_t least = 1) const {
    const std::int64_t value = has(name) ? integer_of({name, flags_.at(name).front()}) : otherwise;
    if (value < least) refuse(name, std::to_string(value), "an integer >= " + std::to_string(least));
    return value;
  }

  /// A simulation runs on doubles, and the bound is for the arms that it plays.
  [[nodiscard]] std::vector<double> reals(const std::string& name) const {
    std::vector<double> values;
    for (const std::string& word : flags_.at(name)) {
      for (const std::string& item : items_in(word))
        values.push_back(to_rational(exact_number(item, name)).convert_to<double>());
    }
    return values;
  }

 private:
  const Flags& flags_;
};

class Experiment {
 public:
  explicit Experiment(const Settings& settings)
      : policy_(settings.choice("policy", {"etc", "ucb", "kl-ucb"})),
        is_gaussian_(settings.has("rewards") &&
                     settings.choice("rewards", {"bernoulli", "gaussian"}) == "gaussian"),
        means_(settings.reals("means")),
        sigma_(is_gaussian_ ? 1 : 0.5),
        seed_(static_cast<std::uint64_t>(settings.count("seed", 0, 0))) {
    if (is_gaussian_ && policy_ == "kl-ucb") refuse("rewards", "gaussian", "bernoulli for kl-ucb");
    if (settings.has("sigma")) {
      if (!is_gaussian_) refuse("rewards", "bernoulli", "gaussian if sigma is given");
      const std::vector<double> sigmas = settings.reals("sigma");
      if (sigmas.size() != 1) refuse("sigma", "a list", "one value");
      sigma_ = Sigma{sigmas.front()};
    }
    if (settings.has("exploration")) {
      if (policy_ != "etc") refuse("policy", policy_, "etc if exploration is given");
      exploration_ = settings.count("exploration", 1);
    }
    const Rational best = to_rational(Number::of_double(std::ranges::max(bandit(0).means())));
    for (const double mean : means_) gaps_.push_back(exactly(best - to_rational(Number::of_double(mean))));
  }

  [[nodiscard]] std::int64_t arms() const { return static_cast<std::int64_t>(means_.size()); }

  /// Whether the policy can finish exploring.
  [[nodiscard]] bool fits(std::int64_t horizon) const {
    return horizon >= 1 && (policy_ != "etc" || exploration_.value_or(1) <= horizon / arms());
  }

  [[nodiscard]] Bandit bandit(std::int64_t run) const {
    // An odd multiplier keeps the runs of one seed apart from those of its neighbours.
    const std::uint64_t seed = seed_ * 0xD1342543DE82EF95 + static_cast<std::uint64_t>(run);
    return is_gaussian_ ? Bandit::gaussian(means_, sigma_, seed) : Bandit::bernoulli(means_, seed);
  }

  [[nodiscard]] Exploration exploration(Horizon horizon) const {
    if (policy_ != "etc") return Exploration{1};
    return Exploration{exploration_ ? *exploration_ : etc::best_exploration(Gaps{gaps_}, horizon, sigma_)};
  }

  [[nodiscard]] std::unique_ptr<Policy> policy(Horizon horizon, Exploration exploration) const {
    if (policy_ == "etc") return std::make_unique<ExploreThenCommit>(Arms{arms()}, exploration);
    if (policy_ == "ucb") return std::make_unique<Ucb>(Arms{arms()}, sigma_, horizon);
    return std::make_unique<KlUcb>(Arms{arms()});
  }

  [[nodiscard]] std::optional<UpperBound> bound(Horizon horizon) const {
    if (policy_ == "etc") return etc::regret(Gaps{gaps_}, exploration(horizon), horizon, sigma_);
    if (policy_ != "ucb") return std::nullopt;
    return UpperBound{std::min(ucb::regret(Gaps{gaps_}, horizon, sigma_).value(),
                               ucb::worst_case_regret(Gaps{gaps_}, horizon, sigma_).value())};
  }

  [[nodiscard]] std::string bound_legend() const {
    if (policy_ == "kl-ucb") return "nothing, as the library has no regret bound for kl-ucb";
    return std::string("an upper bound on the expected regret, by ") +
           (policy_ == "etc" ? "etc.regret" : "the lesser of ucb.regret and ucb.worst_case_regret");
  }

 private:
  std::string policy_;
  bool is_gaussian_;
  std::vector<double> means_;
  Sigma sigma_;
  std::uint64_t seed_;
  std::optional<std::int64_t> exploration_;
  std::vector<Number> gaps_;
};

/// Writes a line about once a second.
class Progress {
 public:
  Progress(std::ostream* out, double total) : out_(out), total_(total) {}

  void add(std::int64_t rounds) {
    done_ += static_cast<double>(rounds);
    if (out_ == nullptr || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::seconds(1);
    *out_ << "played " << static_cast<int>(100 * done_ / total_) << "% of "
          << static_cast<std::int64_t>(total_) << " rounds\n";
  }

 private:
  using Clock = std::chrono::steady_clock;
  std::ostream* out_;
  double total_;
  double done_ = 0;
  Clock::time_point next_{};
};

/// Welford's running mean and variance.
class Average {
 public:
  void add(double x) {
    const double step = x - mean_;
    mean_ += step / ++count_;
    squares_ += step * (x - mean_);
  }
  [[nodiscard]] double mean() const { return mean_; }
  [[nodiscard]] std::optional<double> standard_error() const {
    return count_ > 1 ? std::optional(std::sqrt(squares_ / (count_ - 1) / count_)) : std::nullopt;
  }

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

/// Plays in stretches, so that a long run still shows progress.
Outcome play_with_progress(Policy& policy, const Bandit& bandit, std::int64_t horizon, Progress& progress) {
  constexpr std::int64_t stretch = 100'000;
  while (true) {
    const std::int64_t rounds = std::min(stretch, horizon - policy.rounds());
    Outcome outcome = play(policy, bandit, Horizon{policy.rounds() + rounds});
    progress.add(rounds);
    if (policy.rounds() == horizon) return outcome;
  }
}

using Cells = std::array<std::string, 5>;
constexpr std::array headings{"horizon", "simulated_regret", "standard_error", "simulated_realised_regret",
                              "certified_bound"};

/// Empty for no value.
template <class Value>
std::string cell(const std::optional<Value>& value) {
  std::ostringstream text;
  if (value) text << *value;
  return text.str();
}

void print_row(std::ostream& out, const Cells& cells, bool as_csv) {
  constexpr std::size_t least_width = 10;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (as_csv) {
      out << (i == 0 ? "" : ",") << cells.at(i);
    } else {
      const std::size_t width = std::max(least_width, std::string_view(headings.at(i)).size());
      out << (i == 0 ? "" : "  ") << std::setw(static_cast<int>(width))
          << (cells.at(i).empty() ? "none" : cells.at(i));
    }
  }
  out << '\n' << std::flush;
}

/// Evenly spaced, without those that are too short for the policy.
std::vector<std::int64_t> horizons_of(const Settings& settings, const Experiment& experiment) {
  const std::int64_t last = settings.count("horizon", 10'000);
  const std::int64_t points = settings.count("points", 10);
  if (points > max_points) refuse("points", std::to_string(points), "at most " + std::to_string(max_points));
  if (!experiment.fits(last)) refuse("horizon", std::to_string(last), "at least exploration times the arms");
  std::vector<std::int64_t> horizons;
  for (std::int64_t i = 1; i <= points; ++i) {
    const std::int64_t horizon = last / points * i + last % points * i / points;
    if (experiment.fits(horizon) && (horizons.empty() || horizons.back() < horizon))
      horizons.push_back(horizon);
  }
  return horizons;
}

}  // namespace

void simulate(const Flags& flags, bool as_csv, std::ostream& out, std::ostream* progress_out) {
  const Settings settings(flags);
  const Experiment experiment(settings);
  const std::int64_t runs = settings.count("runs", 100);
  const std::vector<std::int64_t> horizons = horizons_of(settings, experiment);
  double rounds = 0;
  for (const std::int64_t horizon : horizons)
    rounds += static_cast<double>(horizon) * static_cast<double>(runs);
  if (const double work = rounds * static_cast<double>(experiment.arms()); work > max_work) {
    refuse("runs times arms times the sum of each row's horizon", core::shortest(work),
           "at most " + core::shortest(max_work));
  }
  // Whatever a bound refuses is refused before anything is printed.
  std::vector<std::optional<UpperBound>> bounds;
  bounds.reserve(horizons.size());
  for (const std::int64_t horizon : horizons) bounds.push_back(experiment.bound(Horizon{horizon}));

  Cells heading;
  std::ranges::copy(headings, heading.begin());
  print_row(out, heading, as_csv);
  Progress progress(progress_out, rounds);
  for (std::size_t row = 0; row < horizons.size(); ++row) {
    // A policy is tuned to its horizon, so each row has its own runs.
    const Horizon horizon{horizons[row]};
    const Exploration exploration = experiment.exploration(horizon);
    Average pseudo;
    Average realised;
    for (std::int64_t run = 0; run < runs; ++run) {
      const Outcome outcome = play_with_progress(*experiment.policy(horizon, exploration),
                                                 experiment.bandit(run), horizon.value(), progress);
      pseudo.add(outcome.pseudo_regret.high.value());
      realised.add(outcome.realised_regret);
    }
    print_row(out,
              {std::to_string(horizon.value()), cell<double>(pseudo.mean()), cell(pseudo.standard_error()),
               cell<double>(realised.mean()), cell(bounds[row])},
              as_csv);
  }
  if (as_csv) return;
  out << "Simulated, with no guarantee: the means over " << runs
      << " runs of the pseudo-regret, with its standard error, and of the realised regret.\nCertified: "
      << experiment.bound_legend() << ".\n";
}

}  // namespace tailbound::cli
