#include "compare.hpp"

#include <algorithm>
#include <iomanip>
#include <map>
#include <ostream>
#include <stdexcept>
#include <tailbound/rational.hpp>

#include "number/text.hpp"

namespace tailbound::cli {
namespace {

using catalogue::Entry;

/// One word for each parameter.
using Words = std::map<std::string, std::string>;

/// As a decimal if a short one is exact, and otherwise as a fraction.
std::string exact_text(const Rational& value) {
  constexpr int digits = 30;
  const core::WorkingPrecision precision(256, true);
  const auto decimal = core::best_decimal(core::Precise::of_number(exactly(value)), Rounding::up, digits);
  return decimal && to_rational(Number(*decimal)) == value ? *decimal : value.str();
}

Scalar value_of(const std::string& function, const Words& parameters, Words question) {
  question.insert(parameters.begin(), parameters.end());
  Request request{{"function", function}};
  for (const auto& [name, word] : question) request.push_back({name, word});
  return answer(request).values.front();
}

/// Fills in one of an entry's patterns.
std::string worded(std::string_view pattern, const Words& words) {
  std::vector<catalogue::Wording> wordings;
  for (const auto& [name, word] : words) wordings.push_back({name, word});
  Entry entry{};
  entry.guarantee = pattern;
  return sentence(entry, wordings);
}

Words taken_from(const Flags& flags, std::initializer_list<const char*> names) {
  Words words;
  for (const char* name : names) {
    if (const auto found = flags.find(name); found != flags.end() && !found->second.empty())
      words[name] = found->second.front();
  }
  return words;
}

std::string reading_for(const Words& question) {
  const bool has_n = question.contains("n");
  const bool has_epsilon = question.contains("epsilon");
  const bool has_delta = question.contains("delta") || question.contains("log_delta");
  if (has_n && has_epsilon && !has_delta) return "tail";
  if (has_n && !has_epsilon && has_delta) return "radius";
  if (!has_n && has_epsilon && has_delta) return "sample_size";
  throw std::domain_error("compare needs exactly two of n, epsilon and delta, and finds the third");
}

/// The facts that were given, and those that follow from them.
class Knowledge {
 public:
  Knowledge(const Flags& flags, const std::string& side) {
    const Words range = state("hoeffding", taken_from(flags, {"low", "high"}));
    const Words variance = state("chebyshev", taken_from(flags, {"variance"}));
    const Words sigma = state("subgaussian", taken_from(flags, {"sigma"}));
    const Words mean = state("bernoulli", taken_from(flags, {"p"}));
    if (families_.empty())
      throw std::domain_error("compare needs at least one of low and high, variance, sigma and p");

    if (!variance.empty()) variances_.push_back(number(variance, "variance"));
    if (!sigma.empty()) variances_.emplace_back(number(sigma, "sigma") * number(sigma, "sigma"));
    if (!mean.empty()) {
      families_["kearns_saul"] = mean;
      add_mean(mean, range, side);
    } else if (!range.empty()) {
      const Rational width = number(range, "high") - number(range, "low");
      variances_.emplace_back(width * width / 4);
      max_deviation_ = width;
    }

    const std::string least_variance = exact_text(*std::ranges::min_element(variances_));
    families_["chebyshev"] = families_["cantelli"] = {{"variance", least_variance}};
    if (max_deviation_) {
      families_["bennett"] = families_["bernstein"] = {{"variance", least_variance},
                                                       {"max_deviation", exact_text(*max_deviation_)}};
    }
  }

  /// The parameters of each family that applies.
  [[nodiscard]] const std::map<std::string, Words>& families() const { return families_; }

 private:
  static Rational number(const Words& words, const char* name) { return to_rational(Number(words.at(name))); }

  /// Has the family that takes these facts check them.
  Words state(const std::string& family, const Words& facts) {
    if (!facts.empty()) {
      value_of(family + ".tail", facts, {{"n", "1"}, {"epsilon", "0"}, {"side", "upper"}});
      families_[family] = facts;
    }
    return facts;
  }

  /// Terms with mean p lie in [0, 1], or in a range inside it.
  void add_mean(const Words& mean, const Words& range, const std::string& side) {
    const Rational p = number(mean, "p");
    const Rational low = range.empty() ? 0 : number(range, "low");
    const Rational high = range.empty() ? 1 : number(range, "high");
    if (low < 0 || high > 1) {
      throw std::domain_error("p is the mean of terms in [0, 1], but low is " + exact_text(low) +
                              " and high is " + exact_text(high) + "; leave out p, or rescale the terms");
    }
    if (p < low || high < p) {
      throw std::domain_error("p is " + exact_text(p) + ", but as the mean it must lie between low and high");
    }
    const Rational above = high - p;
    const Rational below = p - low;
    families_["hoeffding"] = {{"low", exact_text(low)}, {"high", exact_text(high)}};
    variances_.emplace_back(above * below);
    max_deviation_ = side == "upper" ? above : side == "lower" ? below : std::max(above, below);
  }

  std::map<std::string, Words> families_;
  /// Each is an upper bound.
  std::vector<Rational> variances_;
  std::optional<Rational> max_deviation_;
};

}  // namespace

Comparison compare(const Flags& flags) {
  Words question = taken_from(flags, {"n", "epsilon", "delta", "log_delta", "side", "events"});
  question.try_emplace("side", "both");
  const std::string reading = reading_for(question);
  // A constant has an answer to every valid question.
  value_of("chebyshev." + reading, {{"variance", "0"}}, question);

  // Tails go by their logarithms, which still differ where they underflow. A refusal is text, which sorts
  // last.
  std::multimap<Scalar, Candidate> ranked;
  const Knowledge knowledge(flags, question.at("side"));
  for (const auto& [family, parameters] : knowledge.families()) {
    const Entry& entry = catalogue::find(std::string(family).append(".").append(reading));
    Candidate candidate{&entry, {}, {}, worded(entry.hypotheses, parameters)};
    Scalar rank = std::string();
    try {
      candidate.value = value_of(entry.name, parameters, question);
      rank = reading == "tail" ? value_of(family + ".log_tail", parameters, question) : *candidate.value;
    } catch (const std::domain_error& error) {
      candidate.error = error.what();
    }
    ranked.emplace(rank, candidate);
  }

  question["value"] = reading == "tail" ? "delta" : reading == "radius" ? "epsilon" : "n";
  Comparison comparison{question["value"], worded(ranked.begin()->second.entry->guarantee, question), {}};
  for (const auto& [rank, candidate] : ranked) comparison.candidates.push_back(candidate);
  return comparison;
}

void print_comparison(std::ostream& out, const Comparison& comparison) {
  const auto print_row = [&](std::string_view name, std::string_view value, std::string_view hypotheses) {
    out << std::left << std::setw(13) << name << std::setw(25) << value << hypotheses << '\n';
  };
  out << comparison.guarantee << '\n';
  print_row("inequality", comparison.unknown, "provided that");
  for (const auto& [entry, value, error, hypotheses] : comparison.candidates) {
    print_row(with_hyphens(entry->name.substr(0, entry->name.find('.'))),
              value ? safe_text(*value, Rounding::up) : "none", value ? hypotheses : error);
  }
}

}  // namespace tailbound::cli
