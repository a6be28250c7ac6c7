// Chernoff's bound from a user's log-MGF or a finite law, against the families whose rates have closed forms.
#include <cmath>
#include <limits>
#include <tailbound/tailbound.hpp>
#include <vector>

#include "engine/registry.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr LambdaRange everywhere{-infinity, infinity};

struct Pair {
  const char* name;
  Inequality general;
  Inequality closed_form;
};

Expression log_cosh(const Expression& l) { return log((exp(l) + exp(-l)) / 2); }

/// Each is written as a textbook has it, cancellation and all.
const std::vector<Pair>& pairs() {
  static const std::vector<double> coin{0, 1};
  static const std::vector<double> odds{3, 1};
  static const std::vector<double> far_signs{1e9 - 1, 1e9 + 1, 5e9, 1e9 + 1};
  static const std::vector<double> sign_weights{2, 1, 0, 1};
  static const std::vector<Pair> all{
      {"subgaussian", chernoff([](auto l) { return 9 * l * l / 2; }, everywhere), subgaussian(Sigma{3})},
      {"hoeffding", chernoff([](auto l) { return square(l) / 8; }, everywhere), hoeffding(Range{0, 1})},
      {"bernoulli", chernoff([](auto l) { return log(0.75 + 0.25 * exp(l)) - 0.25 * l; }, everywhere),
       bernoulli(Probability{0.25})},
      {"rademacher", chernoff(log_cosh, everywhere), rademacher()},
      {"poisson", chernoff([](auto l) { return 2.5 * (exp(l) - 1 - l); }, everywhere), poisson(Mean{2.5})},
      {"exponential", chernoff([](auto l) { return -log(1 - 2 * l) - 2 * l; }, LambdaRange{-infinity, 0.5}),
       exponential(Mean{2})},
      {"chi_squared",
       chernoff([](auto l) { return log(1 / sqrt(1 - 2 * l)) - l; }, LambdaRange{-infinity, 0.5}),
       chi_squared()},
      {"bennett", chernoff([](auto l) { return (expm1(2 * abs(l)) - 2 * abs(l)) / 8; }, everywhere),
       bennett(Variance{0.5}, MaxDeviation{2})},
      {"subgamma",
       chernoff([](auto l) { return l * l / (2 * (1 - 3 * abs(l))); }, LambdaRange{-1.0 / 3, 1.0 / 3}),
       subgamma(Variance{1}, Scale{3})},
      {"subexponential", chernoff([](auto l) { return l * l / 2; }, LambdaRange{-0.125, 0.125}),
       subexponential(Nu{1}, Alpha{8})},
      {"finite coin", finite(Atoms{coin}, Weights{odds}), bernoulli(Probability{0.25})},
      {"finite signs", finite(Atoms{far_signs}, Weights{sign_weights}), rademacher()}};
  return all;
}

bool close(double a, double b, double tolerance = 2e-11) {
  return a == b || std::abs(a - b) <= tolerance * std::abs(b);
}

Side any_side() { return *rc::gen::element(Side::upper, Side::lower); }

std::string refusal_of(const std::function<Expression(Expression)>& log_mgf, LambdaRange range) {
  return refusal([&] { chernoff(log_mgf, range); });
}

bool mentions(const std::string& message, const char* words) {
  UNSCOPED_INFO(message);
  return message.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a log-MGF reproduces each built-in rate and its readings") {
  for (const Pair& pair : pairs()) {
    DYNAMIC_SECTION(pair.name) {
      for_all([&] {
        const Side side = any_side();
        const Epsilon eps{*log_uniform(1e-12, 0.249)};
        const Samples n{std::llround(*log_uniform(1, 1e18))};
        const Delta delta{*log_uniform(1e-30, 0.9)};
        const auto same = [&](const auto& read) {
          return close(read(pair.general).value(), read(pair.closed_form).value());
        };
        RC_ASSERT(same([&](const Inequality& bound) { return bound.rate(eps, side); }));
        RC_ASSERT(same([&](const Inequality& bound) { return bound.radius(n, delta, side); }));
        RC_ASSERT(same([&](const Inequality& bound) { return bound.sum_radius(n, delta, Side::both); }));
        // The safe side of the closed form's exact value.
        RC_ASSERT(pair.general.rate(eps, side).value() <=
                  std::stod(pair.closed_form.rate(eps, side, Digits{30}).text()));
        RC_ASSERT(pair.general.radius(n, delta, side).value() >=
                  pair.closed_form.radius(n, delta, side).value() * (1 - 1e-11));
      });
      const Epsilon eps{0.125};
      CHECK(pair.general.sample_size(eps, Delta{0.01}, Side::both) ==
            pair.closed_form.sample_size(eps, Delta{0.01}, Side::both));
      CHECK(close(pair.general.tail(Samples{5000}, eps, Side::both).value(),
                  pair.closed_form.tail(Samples{5000}, eps, Side::both).value(), 1e-8));
      const auto leading_digits = [](const Inequality& bound) {
        return bound.rate(Exact<Epsilon>{"1/7"}, Side::upper, Digits{60}).text().substr(0, 55);
      };
      CHECK(leading_digits(pair.general) == leading_digits(pair.closed_form));
    }
  }
}

TEST_CASE("everyday radii from a log-MGF stay on the fast path, with the same bits on every target") {
  for (const Pair& pair : pairs()) {
    DYNAMIC_SECTION(pair.name) {
      for_all([&] {
        const std::vector<std::int64_t> n{std::llround(*log_uniform(100, 1e9))};
        const Delta delta{*log_uniform(1e-9, 0.2)};
        const Side side = any_side();
        const std::uint64_t before = catalogue::fallback_count();
        const double single = pair.general.radius(Samples{n[0]}, delta, side).value();
        RC_ASSERT(catalogue::fallback_count() == before);
        for (const core::Target target : core::supported_targets()) {
          core::use_target(target);
          std::vector<double> out(1);
          pair.general.radius(Each<Samples>{n}, delta, side, std::span{out});
          RC_ASSERT(out[0] == single);
        }
      });
    }
  }
}

TEST_CASE("a supremum that is only approached is still found") {
  const Inequality signs = chernoff(log_cosh, everywhere);
  CHECK(close(signs.rate(Epsilon{1}, Side::upper).value(), std::log(2)));
  CHECK(close(signs.radius(Samples{3}, Delta{1e-9}, Side::upper).value(), 1));
  CHECK(signs.tail(Samples{1}, Epsilon{1.001}, Side::both).value() < 1e-320);
  for (const double sigma : {1e-100, 1e100}) {
    const Inequality scaled = chernoff([=](auto l) { return square(sigma * l) / 2; }, everywhere);
    CHECK(close(scaled.rate(Epsilon{sigma}, Side::lower).value(), 0.5));
  }
}

TEST_CASE("a side with no lambda gives no bound") {
  const Inequality above = chernoff([](auto l) { return l * l; }, LambdaRange{0, infinity});
  CHECK(above.tail(Samples{100}, Epsilon{1}, Side::lower).value() == 1);
  CHECK(above.radius(Samples{100}, Delta{0.1}, Side::both).value() == infinity);
  CHECK(close(above.rate(Epsilon{1}, Side::upper).value(), 0.25));
  CHECK(mentions(refusal([&] { above.sample_size(Epsilon{1}, Delta{0.1}, Side::lower); }), "epsilon"));
}

TEST_CASE("weights that add up to a rounding below 1 do not shrink a radius") {
  const Inequality coin = chernoff([](auto l) { return log(0.7 + 0.3 * exp(l)) - 0.3 * l; }, everywhere);
  const Samples n{1'000'000'000'000'000'000};
  CHECK(close(coin.radius(n, Delta{0.1}, Side::upper).value(),
              bernoulli(Probability{0.3}).radius(n, Delta{0.1}, Side::upper).value(), 1e-6));
}

TEST_CASE("a range on which the log-MGF is undefined is refused") {
  const auto gamma = [](const Expression& l) { return -log(1 - l) - l; };
  CHECK(mentions(refusal_of(gamma, LambdaRange{0, 2}), "lambda = 1"));
  CHECK(mentions(refusal_of(gamma, LambdaRange{0, 1.000001}), "defined"));
  CHECK(mentions(refusal_of([](auto l) { return l * l / (1 - 3 * l); }, everywhere), "lambda = 0.3333"));
  CHECK(mentions(refusal_of([](auto l) { return l * l / square(l + 1e-30); }, everywhere), "defined"));
  CHECK(mentions(refusal_of([](auto l) { return 1 - sqrt(1 - l * l); }, LambdaRange{-1.5, 1}), "defined"));
  CHECK(mentions(refusal_of([](auto l) { return select(l < 1, l * l, log(-l)); }, everywhere), "defined"));
}

TEST_CASE("what only looks undefined is accepted") {
  // The uniform law on [-1, 1], at 0; a branch that is not taken; a sum that underflows far out.
  const Inequality uniform_law =
      chernoff([](auto l) { return log((exp(l) - exp(-l)) / (2 * l)); }, everywhere);
  CHECK(close(uniform_law.rate(Epsilon{1e-6}, Side::lower).value(), 1.5e-12));
  CHECK(refusal_of([](auto l) { return select(l < 0.5, -log(1 - l) - l, l * l); }, everywhere).empty());
  CHECK(refusal_of([](auto l) { return log((exp(l) + exp(3 * l)) / 2) - 2 * l; }, everywhere).empty());
}

TEST_CASE("what cannot be a centred log-MGF is refused") {
  const auto parabola = [](const Expression& l) { return l * l; };
  CHECK(mentions(refusal_of(parabola, LambdaRange{1, 2}), "low <= 0 <= high"));
  CHECK(mentions(refusal_of(parabola, LambdaRange{0, std::nan("")}), "low <= 0 <= high"));
  CHECK(mentions(refusal_of([](auto l) { return l * l - 1; }, everywhere), "never negative"));
  CHECK(mentions(refusal_of([](auto l) { return exp(l) - 1; }, everywhere), "never negative"));
  CHECK(mentions(refusal_of([](auto l) { return l * infinity; }, everywhere), "finite"));
  CHECK(mentions(refusal_of([](auto) { return Expression(Operation::add, {}); }, everywhere), "made of"));
  const auto long_sum = [](const Expression& l) {
    Expression sum = l * l;
    for (std::size_t i = 0; i < max_log_mgf_operations; ++i) sum = sum + sum;
    return sum;
  };
  CHECK(mentions(refusal_of(long_sum, everywhere), "limit"));
}

TEST_CASE("a finite law agrees with its log-MGF written out") {
  for_all([] {
    std::vector<double> values;
    std::vector<double> weights;
    Expression total = 0;
    Expression first_moment = 0;
    Expression mgf = 0;
    for (std::int64_t i = *integer(2, 6); i > 0; --i) {
      values.push_back(static_cast<double>(i) + *uniform(-0.4, 0.4));
      weights.push_back(*log_uniform(0.01, 1));
      total = total + weights.back();
      first_moment = first_moment + Expression(weights.back()) * values.back();
      mgf = mgf + weights.back() * exp(values.back() * lambda_variable());
    }
    const Inequality written =
        chernoff(log(mgf / total) - first_moment / total * lambda_variable(), everywhere);
    const Samples n{std::llround(*log_uniform(1, 1e12))};
    const Side side = any_side();
    RC_ASSERT(close(written.radius(n, Delta{0.01}, side).value(),
                    finite(Atoms{values}, Weights{weights}).radius(n, Delta{0.01}, side).value()));
  });
}

}  // namespace tailbound::testing
