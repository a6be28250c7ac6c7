#include "table/rows.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace tailbound::benchmarks {
namespace {

using Rule = std::function<void(Draw&)>;
using std::sqrt;

/// The parameters that a family's batch shares.
struct Law {
  /// The standard deviation of a term, or its proxy.
  double sigma;
  std::vector<double> parameters;
  /// The bound falls like a power.
  bool is_heavy = false;
  /// The bound never falls below this over sqrt(n).
  double floor = 0;
};

const std::map<std::string, Law>& laws() {
  static const std::map<std::string, Law> laws{
      {"bennett", {sqrt(0.1), {0.1, 1}}},
      {"bernoulli", {sqrt(0.21), {0.3}}},
      {"bernstein", {sqrt(0.1), {0.1, 1}}},
      {"berry_esseen", {.sigma = 0.8, .parameters = {0.8, 1}, .floor = 0.93}},
      {"cantelli", {.sigma = sqrt(0.3), .parameters = {0.3}, .is_heavy = true}},
      {"chebyshev", {.sigma = sqrt(0.3), .parameters = {0.3}, .is_heavy = true}},
      {"chi_squared", {sqrt(2), {}}},
      {"exponential", {0.7, {0.7}}},
      {"finite", {1.5, {}}},
      {"gaussian", {0.7, {0.7}}},
      {"hoeffding", {0.5, {0, 1}}},
      {"kearns_saul", {0.48, {0.3}}},
      {"mills", {0.7, {0.7}}},
      {"poisson", {sqrt(0.7), {0.7}}},
      {"rademacher", {1, {}}},
      {"subexponential", {0.7, {0.7, 8}}},
      {"subgamma", {sqrt(0.3), {0.3, 1}}},
      {"subgaussian", {0.7, {0.7}}},
  };
  return laws;
}

void draw_reading(Draw& draw, const Law& law, std::string_view reading) {
  for (std::size_t i = 0; i < law.parameters.size(); ++i)
    draw.set(draw.entry().parameters[i].name, law.parameters[i]);
  if (draw.has("weights")) {
    draw.share_list("values", {-1, 0, 0.5, 2, 4});
    draw.share_list("weights", {0.25, 0.375, 0.125, 0.125, 0.125});
  }
  const double n = draw.has("epsilon") ? draw.room() : draw.size();
  const double error = law.sigma / sqrt(n);
  if (draw.has("n")) draw.set("n", n);
  if (draw.has("delta") && !draw.is_deep()) draw.set("delta", draw.get("delta") + law.floor / sqrt(n));
  if (reading == "sample_size") {
    // The answer is then near n. At n itself it would be a tie, which only MPFR can decide.
    const double level = draw.log_inverse_delta();
    const double score = law.is_heavy ? std::exp(std::min(level, 1400.0) / 2) : sqrt(2 * level);
    draw.set("epsilon", score * error * draw.between(1, 1.1));
  } else if (draw.has("epsilon")) {
    const double score = law.is_heavy ? sqrt(draw.odds()) : draw.score();
    draw.set("epsilon", score * error * (reading == "sum_tail" ? n : 1));
  }
}

/// Sets a law's parameters, and k if there is one, on the side of the mean that the function asks about.
void draw_count(Draw& draw, std::string_view law) {
  const double n = draw.has("k") ? draw.room() : draw.size();
  double mean = n;
  double variance = n;
  if (law == "poisson") {
    draw.set("mean", mean = n + draw.between(0, 1));
  } else if (law == "binomial") {
    const double p = draw.between(0.05, 0.95);
    draw.set("n", n);
    draw.set("p", p);
    mean = n * p;
    variance = mean * (1 - p);
  } else {
    const double population = std::round(n * draw.between(2, 4));
    const double share = draw.between(0.2, 0.8);
    draw.set("population", population);
    draw.set("successes", population * share);
    draw.set("draws", n);
    mean = n * share;
    variance = mean * (1 - share) * (1 - n / population);
  }
  if (!draw.has("k")) return;
  const double step = draw.score() * sqrt(variance) * (draw.entry().name.ends_with("at_least") ? 1 : -1);
  draw.set("k", std::clamp(mean + step, 1.0, law == "poisson" ? 2 * n : n - 1));
}

double norm(std::span<const double> xs) {
  return sqrt(std::inner_product(xs.begin(), xs.end(), xs.begin(), 0.0));
}

void draw_widths(Draw& draw) { draw.set("epsilon", draw.score() * norm(draw.list("widths")) / 2); }

void draw_ranges(Draw& draw) {
  draw.share_list("lows", {0, -1, -0.5, 0, -0.25});
  draw.share_list("highs", {1, 1, 0.5, 2, 1.5});
  if (draw.has("epsilon")) draw.set("epsilon", draw.score() * 0.36);
}

void draw_gaps(Draw& draw) { draw.share_list("gaps", {0.3, 0, 0.05, 0.7, 0.12}); }

void draw_budget(Draw& draw) {
  if (!draw.is(Spread::ordinary)) draw.set("budget", draw.depth() / draw.size());
}

void draw_kl_limit(Draw& draw) {
  draw.set("mean", draw.between(0.01, 0.99));
  draw_budget(draw);
}

void draw_successes(Draw& draw) {
  const double n = draw.size();
  draw.set("n", n);
  draw.set("k", n * draw.between(0.01, 0.99));
}

void draw_data(Draw& draw) {
  std::vector<double> data(draw.is_first() ? 1000 : 0);
  for (double& value : data) value = draw.between(0, 1);
  draw.share_list("data", data);
  draw.choose("method", "maurer_pontil");
  draw.set("low", 0);
  draw.set("high", 1);
}

void draw_moment(Draw& draw) {
  draw.set("epsilon", std::pow(draw.get("moment") * draw.odds(), 1 / draw.get("order")));
}

double category_level(const Draw& draw) { return draw.get("categories") * std::numbers::ln2; }

/// For the functions whose typical ranges are not enough. A name with a space makes an extra row.
const std::map<std::string, Rule>& rules() {
  static const std::map<std::string, Rule> rules{
      {"azuma.tail", draw_widths},
      {"binomial.safe_size",
       [](Draw& draw) { draw.set("fraction", draw.get("p") + draw.between(0.1, 0.5)); }},
      {"bretagnolle_huber.error_sum", [](Draw& draw) { draw.set("divergence", draw.depth()); }},
      {"categorical.sample_size",
       [](Draw& draw) {
         draw.set("epsilon", sqrt(draw.between(2, 2.2) * (draw.log_inverse_delta() + category_level(draw)) /
                                  draw.room()));
       }},
      {"categorical.tail",
       [](Draw& draw) {
         draw.set("n", draw.room());
         draw.set("epsilon", sqrt(2 * (draw.depth() + category_level(draw)) / draw.get("n")));
       }},
      {"clopper_pearson.interval", draw_successes},
      {"clopper_pearson.lower_limit", draw_successes},
      {"clopper_pearson.upper_limit", draw_successes},
      {"conditional_means.tail",
       [](Draw& draw) {
         draw.set("n", draw.room(10, 1e5));
         draw.set("threshold",
                  draw.is_deep() ? draw.depth() : draw.log_between(1, std::min(30.0, draw.get("n") / 2)));
       }},
      {"conditional_means.tail (n of 20 to 40)",
       [](Draw& draw) {
         if (!draw.is(Spread::huge)) draw.set("n", draw.between(20, 40));
         draw.set("threshold", draw.between(3, 8));
       }},
      {"etc.best_exploration", draw_gaps},
      {"etc.regret", draw_gaps},
      {"freedman.tail",
       [](Draw& draw) {
         draw.set("variance", draw.room(1, 1000) + draw.between(0, 1));
         draw.set("epsilon", draw.score() * sqrt(draw.get("variance")));
       }},
      {"gaussian.chebyshev_ratio", [](Draw& draw) { draw.set("u", draw.score()); }},
      {"hoeffding.unequal_radius", draw_ranges},
      {"hoeffding.unequal_tail", draw_ranges},
      {"hoeffding_bentkus.p_value",
       [](Draw& draw) {
         const double n = draw.room();
         const double risk = draw.between(0.2, 0.5);
         draw.set("n", n);
         draw.set("risk", risk);
         draw.set("sum", n * risk - draw.score() * sqrt(n * risk * (1 - risk)));
       }},
      {"kl.bernoulli",
       [](Draw& draw) {
         if (draw.is(Spread::huge)) draw.set("q", draw.get("p") * (1 - draw.score() / sqrt(draw.size())));
         if (draw.is_deep()) draw.set("q", 1 / draw.odds());
       }},
      {"kl.exponential_lower_limit", draw_budget},
      {"kl.exponential_upper_limit", draw_budget},
      {"kl.lower_limit", draw_kl_limit},
      {"kl.poisson_lower_limit", draw_budget},
      {"kl.poisson_upper_limit", draw_budget},
      {"kl.upper_limit", draw_kl_limit},
      {"linear.sparse",
       [](Draw& draw) { draw.set("dimension", draw.get("sparsity") * std::round(draw.between(2, 25))); }},
      {"markov.tail", [](Draw& draw) { draw.set("threshold", draw.get("mean") * draw.odds()); }},
      {"maximum.tail",
       [](Draw& draw) {
         draw.set("epsilon", draw.get("sigma") * sqrt(2 * (draw.depth() + std::log(draw.get("count")))));
       }},
      {"mcdiarmid.tail", draw_widths},
      {"mean.interval", draw_data},
      {"mean.lower_limit", draw_data},
      {"mean.upper_limit", draw_data},
      {"moment.tail", draw_moment},
      {"moment.tail (order 4)",
       [](Draw& draw) {
         draw.set("order", 4);
         draw_moment(draw);
       }},
      {"normal_mixture.radius",
       [](Draw& draw) { draw.set("variance", draw.size(1, 1e6) + draw.between(0, 1)); }},
      {"p_values.tail",
       [](Draw& draw) {
         const double score = draw.score();
         draw.set("threshold", draw.get("n") + score * sqrt(draw.get("n")) + score * score / 2);
       }},
      {"ucb.regret", draw_gaps},
      {"ucb.worst_case_regret", draw_gaps},
  };
  return rules;
}

Rule rule_for(const std::string& name) {
  if (rules().contains(name)) return rules().at(name);
  const std::string family = name.substr(0, name.find('.'));
  const std::string member = name.substr(family.size() + 1);
  if (member.find("at_least") != std::string::npos || member.ends_with("at_most") ||
      member.ends_with("quantile")) {
    return [family](Draw& draw) { draw_count(draw, family); };
  }
  const std::array readings{"tail", "log_tail", "sum_tail", "radius", "sum_radius", "sample_size", "rate"};
  if (laws().contains(family) && std::ranges::count(readings, member) > 0) {
    return [&law = laws().at(family), member](Draw& draw) { draw_reading(draw, law, member); };
  }
  return [](Draw& /*draw*/) {};
}

}  // namespace

const std::vector<Row>& rows() {
  static const std::vector<Row> all = [] {
    std::vector<Row> rows;
    for (const catalogue::Entry& entry : catalogue::entries()) {
      rows.push_back({entry.name, entry, rule_for(entry.name)});
      for (const auto& [name, rule] : rules()) {
        if (name.starts_with(entry.name + " ")) rows.push_back({name, entry, rule});
      }
    }
    return rows;
  }();
  return all;
}

}  // namespace tailbound::benchmarks
