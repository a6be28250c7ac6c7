#include "support/jobs.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <tailbound/policies.hpp>
#include <tailbound/sequences.hpp>
#include <tailbound/solver.hpp>
#include <tailbound/tailbound.hpp>

#include "support/inputs.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Word;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

template <class Value>
std::string bits(Value value) {
  std::ostringstream text;
  text << " 0x" << std::hex << std::bit_cast<std::uint64_t>(value);
  return text.str();
}

std::string bits(Interval interval) { return bits(interval.low) + bits(interval.high); }

std::string bits(const Entry& entry, const catalogue::Answer& answer) {
  return bits(answer[0]) + (entry.outputs.size() > 1 ? bits(answer[1]) : "");
}

void add_single_calls(std::vector<Job>& jobs, const Entry& entry, Inputs drawn) {
  const auto inputs = std::make_shared<Inputs>(std::move(drawn));
  jobs.push_back({entry.name, [&entry, inputs, request = request_text(entry, inputs->words)](
                                  std::ostream& out, Digits digits) {
                    out << request;
                    out << bits(entry, evaluate(entry, inputs->words.data()));
                    for (const Decimal& decimal : evaluate(entry, inputs->arguments(), digits))
                      out << ' ' << decimal;
                    if (solver_of(entry) == nullptr) return;
                    for (const double element : solve(entry, inputs->arguments()).witness)
                      out << bits(element);
                  }});
}

void add_batch(std::vector<Job>& jobs, const Entry& entry, Table drawn) {
  const auto table = std::make_shared<Table>(std::move(drawn));
  std::vector<std::string> requests;
  for (const Row& row : table->rows) requests.push_back(request_text(entry, row));
  jobs.push_back({entry.name, [&entry, table, requests](std::ostream& out, Digits /*digits*/) {
                    const std::size_t size = requests.size();
                    Row results(catalogue::max_outputs * size);
                    evaluate(entry, table->batch_arguments(), {results.data(), results.data() + size}, size);
                    for (std::size_t i = 0; i < size; ++i) {
                      const std::string singly = bits(entry, evaluate(entry, table->rows[i].data()));
                      if (singly != bits(entry, {results[i], results[size + i]}))
                        throw std::logic_error("a batch and a single call differ on " + requests[i]);
                      out << requests[i] << singly << '\n';
                    }
                  }});
}

/// A NaN raises a flag in every ordered comparison. As a count, its bits are negative.
void add_refusals(std::vector<Job>& jobs, const Entry& entry, const Chance& chance, std::size_t size) {
  Table table(entry, Spread::ordinary, chance, size);
  if (table.varying.empty()) return;
  const std::size_t word = table.varying[pick(chance, table.varying.size())];
  Inputs inputs = draw(entry, Spread::ordinary, chance);
  inputs.words[word].real = -not_a_number;
  Row last = table.rows.back();
  last[word] = inputs.words[word];
  table.add(last);
  add_single_calls(jobs, entry, std::move(inputs));
  add_batch(jobs, entry, std::move(table));
}

void add_catalogue(std::vector<Job>& jobs, const Chance& chance, std::size_t size) {
  for (const Entry& entry : catalogue::entries()) {
    for (const Spread spread : {Spread::ordinary, Spread::extreme, Spread::round}) {
      add_single_calls(jobs, entry, draw(entry, spread, chance));
      add_batch(jobs, entry, Table(entry, spread, chance, size));
    }
    add_refusals(jobs, entry, chance, size);
  }
}

std::vector<double> skewed_values(Range range, const Chance& chance, std::size_t size) {
  std::vector<double> values(size);
  for (double& value : values) {
    const double share = chance();
    value = std::lerp(range.low(), range.high(), share * share);
  }
  return values;
}

void add_streams(std::vector<Job>& jobs, Range range, Delta delta, const std::vector<double>& values) {
  const auto follow = [&](const char* name, auto make, auto read) {
    jobs.push_back({name, [=](std::ostream& out, Digits /*digits*/) {
                      auto stream = make();
                      for (const double value : values) {
                        stream.add(value);
                        out << "after" << bits(value) << ':' << read(stream) << '\n';
                      }
                      stream.add(not_a_number);
                    }});
  };
  const auto interval = [](auto& sequence) { return bits(sequence.interval()); };
  follow(
      "NormalMixtureSequence", [=] { return NormalMixtureSequence(range, delta, Samples{100}); }, interval);
  follow(
      "NormalMixtureSequence", [=] { return NormalMixtureSequence(Sigma{range.high()}, delta, Samples{7}); },
      interval);
  follow(
      "EmpiricalBernsteinSequence", [=] { return EmpiricalBernsteinSequence(range, delta); }, interval);
  follow(
      "BettingSequence", [=] { return BettingSequence(range, delta); }, interval);
  follow(
      "Summary", [=] { return Summary(range); },
      [=](const Summary& summary) {
        Summary more(range, Samples{summary.count()}, summary.sum(), summary.sum_of_squares());
        more.add(values);
        more.merge(summary);
        std::string text = bits(summary.upper_limit(Method::hoeffding, delta));
        for (const Method method :
             {Method::kl, Method::maurer_pontil, Method::audibert, Method::hoeffding_bentkus})
          text += bits(more.interval(method, delta));
        return text;
      });
}

void add_policies(std::vector<Job>& jobs, const std::vector<double>& means, std::uint64_t seed,
                  std::size_t size) {
  const auto follow = [&](const char* name, auto make_policy, auto make_bandit) {
    jobs.push_back({name, [=](std::ostream& out, Digits /*digits*/) {
                      auto policy = make_policy();
                      const Bandit bandit = make_bandit();
                      for (std::size_t round = 0; round < size; ++round) {
                        const std::size_t arm = policy.select();
                        policy.update(arm, bandit.reward(arm, policy.pulls()[arm]));
                        out << "seed " << seed << ", round " << round << ", arm " << arm
                            << bits(policy.means()[arm]);
                        if constexpr (requires { policy.indices(); }) out << bits(policy.indices()[arm]);
                        out << '\n';
                      }
                      const tailbound::Outcome outcome = play(policy, bandit, Horizon{5 * size});
                      out << bits(outcome.pseudo_regret) << bits(outcome.realised_regret);
                      policy.update(0, not_a_number);
                    }});
  };
  const Arms arms{means.size()};
  const Sigma sigma{means[0]};
  const auto gaussian = [=] { return Bandit::gaussian(means, sigma, seed); };
  follow(
      "ExploreThenCommit", [=] { return ExploreThenCommit(arms, Exploration{3}); }, gaussian);
  follow(
      "Ucb", [=] { return Ucb(arms, sigma, Horizon{1000}); }, gaussian);
  follow(
      "KlUcb", [=] { return KlUcb(arms); }, [=] { return Bandit::bernoulli(means, seed); });
}

void add_chernoff(std::vector<Job>& jobs, const std::vector<double>& epsilons) {
  jobs.push_back({"chernoff", [=](std::ostream& out, Digits digits) {
                    const Inequality bound =
                        chernoff([](auto l) { return 0.3 * (expm1(l) - l); }, LambdaRange{-1e100, 1e100});
                    for (const double value : epsilons) {
                      const Epsilon epsilon{value};
                      out << "epsilon or delta" << bits(value) << ':';
                      out << bits(bound.tail(Samples{50}, epsilon, Side::both));
                      out << bits(bound.radius(Samples{50}, Delta{value}, Side::upper)) << '\n';
                    }
                    out << bound.rate(Epsilon{epsilons[0]}, Side::upper, digits);
                    chernoff([](auto l) { return log(1e-100 - l); }, LambdaRange{0, 1});
                  }});
}

/// Each has numbers that no double holds, or that only a subnormal one does.
void add_text(std::vector<Job>& jobs, const std::vector<double>& values) {
  jobs.push_back({"printing", [=](std::ostream& out, Digits digits) {
                    out.precision(digits.count);
                    for (const double value : values) {
                      out << bits(value) << ' ' << std::defaultfloat << UpperBound{value} << ' '
                          << std::scientific << Interval{LowerBound{value}, UpperBound{value}} << ' '
                          << std::hexfloat << LowerBound{value} << '\n';
                    }
                    for (const catalogue::Parameter& parameter : catalogue::find("kl.upper_limit").parameters)
                      out << allowed_values(parameter) << '\n';
                  }});
  for (const char* text : {"0.1", "1/3", "1e-400", "2^-1074", "7^300", "1e400", "2^99999999999", "-1", "x"}) {
    jobs.push_back({"Number", [=](std::ostream& out, Digits digits) {
                      out << text << ' ';
                      const Inequality bound = hoeffding(Exact<Range>{Number::of_double(values[0]), text});
                      out << bound.radius(Samples{3}, Exact<Delta>{"1e-400"}, Side::both, digits);
                      out << bits(bound.rate(Epsilon{1}, Side::upper));
                      Summary summary(Exact<Range>{"-1e-400", text});
                      summary.add(values);
                      out << bits(summary.interval(Method::kl, Exact<Delta>{"1/20"}));
                    }});
  }
}

}  // namespace

std::vector<Job> draw_jobs(std::uint64_t seed, std::size_t size) {
  const Chance chance = seeded_chance(seed);
  std::vector<Job> jobs;
  add_catalogue(jobs, chance, size);
  for (const Range range : {Range{-0.1, 1.3}, Range{0, 1e200}, Range{1e-320, 3e-310}}) {
    for (const double delta : {0.05, 1e-300})
      add_streams(jobs, range, Delta{delta}, skewed_values(range, chance, size));
  }
  for (const Range range : {Range{0, 1}, Range{1e-320, 3e-310}}) {
    add_policies(jobs, skewed_values(range, chance, 3), seed, size);
    add_chernoff(jobs, skewed_values(range, chance, 3));
    add_text(jobs, skewed_values(range, chance, 3));
  }
  return jobs;
}

std::string run(const Job& job, int digits) {
  std::ostringstream out;
  try {
    job.write(out, Digits{digits});
  } catch (const std::domain_error& error) {
    out << " refused: " << error.what();
  }
  return out.str();
}

}  // namespace tailbound::testing
