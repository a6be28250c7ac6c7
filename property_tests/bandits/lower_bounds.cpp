// The lemmas behind the lower bounds, and the theorems' limits.
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "algebra.hpp"

namespace tailbound::testing {
namespace {

double normal_density(double x) { return std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi); }
double normal_tail(double x) { return std::erfc(x / std::numbers::sqrt2) / 2; }

/// The midpoint rule on [-10, 10], with 0 between two cells.
template <class Integrand>
double integral(const Integrand& f) {
  constexpr int cells = 400;
  constexpr double width = 20.0 / cells;
  double total = 0;
  for (int cell = 0; cell < cells; ++cell) total += f(-10 + (cell + 0.5) * width) * width;
  return total;
}

bool is_just_below(LowerBound bound, double value) {
  return bound.value() <= value * (1 + 1e-14) && value * (1 - 2e-11) <= bound.value();
}

std::vector<double> draw_law(std::size_t size) {
  std::vector<double> law(size);
  for (double& mass : law) mass = *log_uniform(1e-6, 1);
  const double total = std::accumulate(law.begin(), law.end(), 0.0);
  for (double& mass : law) mass /= total;
  return law;
}

Vector draw_signs(std::size_t size) {
  Vector signs(size);
  for (Rational& sign : signs) sign = 2 * *integer(0, 1) - 1;
  return signs;
}

Matrix draw_positive_definite(std::size_t size) {
  return gram(draw_spanning(size + 1, size), draw_vector(size + 1, 1));
}

/// |x|^2_(G^-1) |x|^2_(HGH) / |x|^4_H
Rational rho(const Matrix& g, const Matrix& h, const Vector& x) {
  const Vector image = times(h, x);
  return dot(x, times(inverse(g), x)) * dot(image, times(g, image)) / (dot(x, image) * dot(x, image));
}

}  // namespace

TEST_CASE("Pinsker and Bretagnolle-Huber hold at the best event of any two finite laws") {
  for_all(
      [] {
        const std::vector<double> p = draw_law(draw_size(2, 6));
        const std::vector<double> q = draw_law(p.size());
        double divergence = 1e-14;  // Covers this test's own rounding.
        double overlap = 0;
        for (std::size_t i = 0; i < p.size(); ++i) {
          divergence += p[i] * std::log(p[i] / q[i]);
          overlap += std::min(p[i], q[i]);
        }
        RC_ASSERT(1 - overlap <= pinsker::total_variation(Divergence{divergence}).value());
        RC_ASSERT(bretagnolle_huber::error_sum(Divergence{divergence}).value() <= overlap);
      },
      1000);
}

TEST_CASE("Pinsker is tight for nearly fair coins, and Bretagnolle-Huber takes over from it") {
  constexpr double bias = 1e-3;
  CHECK(pinsker::total_variation(Divergence{-std::log1p(-4 * bias * bias) / 2}).value() < bias * 1.00001);
  CHECK(pinsker::total_variation(Divergence{3}).value() == 1);
  CHECK(is_just_below(bretagnolle_huber::error_sum(Divergence{3}), std::exp(-3) / 2));
}

TEST_CASE("the divergence identity holds for a policy that adapts") {
  for_all(
      [] {
        // The policy plays action 0, and then action 1 if the reward was positive and action 2 if not.
        const LinearBandit bandit{draw_spanning(3, 2), draw_vector(2)};
        const Vector alternative = draw_vector(2);
        std::array<double, 3> mean{};
        std::array<double, 3> other{};
        for (std::size_t a = 0; a < mean.size(); ++a) {
          mean.at(a) = dot(bandit.actions[a], bandit.theta).convert_to<double>();
          other.at(a) = dot(bandit.actions[a], alternative).convert_to<double>();
        }
        const double by_definition = integral([&](double first) {
          const std::size_t next = first > 0 ? 1 : 2;
          return integral([&](double second) {
            const double p = normal_density(first - mean[0]) * normal_density(second - mean.at(next));
            const double q = normal_density(first - other[0]) * normal_density(second - other.at(next));
            return p * std::log(p / q);
          });
        });
        const Vector pulls{1, Rational(normal_tail(-mean[0])), Rational(normal_tail(mean[0]))};
        RC_ASSERT(std::abs(bandit.divergence(pulls, alternative).low.value() - by_definition) < 3e-4);
      },
      10);
}

TEST_CASE("rho(H) is at least 1, with equality for H in proportion to the inverse of G") {
  for_all([] {
    const Vector x = draw_vector(draw_size(1, 4));
    RC_PRE(x != Vector(x.size()));
    const Matrix g = draw_positive_definite(x.size());
    Matrix best = inverse(g);
    for (Vector& row : best) row = scaled_by(7, row);
    const bool at_least_one = rho(g, draw_positive_definite(x.size()), x) >= 1;
    const bool attained = rho(g, best, x) == 1;
    RC_ASSERT(at_least_one);
    RC_ASSERT(attained);
  });
}

TEST_CASE("the alternative makes an action better by epsilon, at a divergence that limits every test") {
  for_all([] {
    const std::size_t dimension = draw_size(2, 4);
    const LinearBandit bandit = draw_bandit(dimension + 2, dimension);
    const std::size_t rival = draw_size(0, dimension + 1);
    RC_PRE(bandit.actions[rival] != bandit.best());
    const Vector x = shifted(bandit.actions[rival], -1, bandit.best());
    const Matrix h = draw_positive_definite(dimension);
    const Rational epsilon(*integer(1, 100), 100);
    const Rational rise = bandit.gaps()[rival] + epsilon;
    const Vector alternative = shifted(bandit.theta, rise / dot(x, times(h, x)), times(h, x));
    const bool better_by_epsilon = dot(x, alternative) == epsilon;
    RC_ASSERT(better_by_epsilon);

    const Vector pulls = draw_vector(bandit.actions.size(), 1);
    const Matrix g = gram(bandit.actions, pulls);
    const Interval divergence = bandit.divergence(pulls, alternative);
    RC_ASSERT(encloses(divergence, rise * rise * rho(g, h, x) / (2 * dot(x, times(inverse(g), x)))));

    // For fixed pulls the best events cut a statistic that is normal, with means this far apart.
    const double distance = std::sqrt(2 * divergence.high.value());
    const double cut = distance * *uniform(0, 1);
    RC_ASSERT(bretagnolle_huber::error_sum(Divergence{divergence.high.value()}).value() <=
              normal_tail(cut) + normal_tail(distance - cut));
  });
}

TEST_CASE("on the hypercube a wrong sign costs |theta_i|, and neighbours have a divergence of at most 2") {
  for_all([] {
    const Vector signs = draw_signs(draw_size(1, 6));
    const std::size_t root = draw_size(1, 5);
    LinearBandit bandit{Matrix(root * root), scaled_by(Rational(1, root), signs)};
    const bool at_corners = *integer(0, 1) == 1;
    for (Vector& action : bandit.actions) {
      action = at_corners ? draw_signs(signs.size()) : draw_vector(signs.size());
      Rational penalty = 0;
      for (std::size_t i = 0; i < signs.size(); ++i)
        penalty += Rational(action[i] * signs[i] <= 0 ? 1 : 0, root);
      const bool pays = dot(shifted(signs, -1, action), bandit.theta) >= penalty;
      RC_ASSERT(pays);
    }
    Vector neighbour = bandit.theta;
    neighbour[draw_size(0, signs.size() - 1)] *= -1;
    const Interval divergence = bandit.divergence(Vector(root * root, 1), neighbour);
    RC_ASSERT((at_corners ? encloses(divergence, 2) : divergence.high.value() <= 2));
  });
}

TEST_CASE("on the unit ball the regret of a round is at least its squared distance from the best action") {
  for_all([] {
    const std::size_t root = draw_size(1, 4);
    const Vector signs = draw_signs(root * root);
    Vector action = draw_vector(signs.size());
    const Rational length(std::sqrt(dot(action, action).convert_to<double>()) + *log_uniform(1e-9, 1));
    action = scaled_by(1 / length, action);
    Rational shortfall = 0;
    Rational squares = 0;
    for (std::size_t i = 0; i < signs.size(); ++i) {
      const Rational term = Rational(1, root) - action[i] * signs[i];
      shortfall += term;
      squares += term * term;
    }
    const bool holds = shortfall >= Rational(root, 2) * squares;
    RC_ASSERT(holds);
  });
}

TEST_CASE("trap: on the unit ball, flipping a sign has four times the divergence of zeroing it") {
  const LinearBandit bandit{{{Rational(3, 5), Rational(4, 5)}}, {Rational(1, 10), Rational(1, 10)}};
  const Rational as_often_quoted = Rational(1, 100) / 2 * 1000 * Rational(9, 25);
  CHECK(encloses(bandit.divergence({1000}, {0, Rational(1, 10)}), as_often_quoted));
  CHECK(encloses(bandit.divergence({1000}, {Rational(-1, 10), Rational(1, 10)}), 4 * as_often_quoted));
}

TEST_CASE("in one dimension even the Bayes policy has the regret that the derivations promise") {
  // Actions of +-1 all teach the same, so following the sign of the posterior mean is the best policy.
  const auto bayes_regret = [](std::int64_t horizon, double size) {
    double regret = 0;
    for (std::int64_t past = 0; past < horizon; ++past) {
      regret += 2 * size * normal_tail(size * std::sqrt(static_cast<double>(past)));
    }
    return regret;
  };
  for_all([&] {
    const std::int64_t n = *integer(1, 2000);
    const double root = std::sqrt(static_cast<double>(n));
    const double x = 1 / (4 * std::numbers::sqrt3);
    const double averaged = (x - 2 * x * x / 3) * root;
    RC_ASSERT(averaged <= bayes_regret(n, x / root));
    RC_ASSERT(linear::unit_ball(Dimension{1}, Horizon{n}).value() <= averaged);
    RC_ASSERT(linear::hypercube(Dimension{1}, Horizon{n}).value() <= bayes_regret(n, 1 / root));
  });
}

TEST_CASE("the posterior mean of a sign has a mean square of at most the signal's energy") {
  for_all([] {
    const double energy = *log_uniform(1e-4, 4);
    const double mean_square = integral([&](double noise) {
      return std::pow(std::tanh(energy + std::sqrt(energy) * noise), 2) * normal_density(noise);
    });
    RC_ASSERT(mean_square <= energy);
  });
}

TEST_CASE("the minimax bounds are just below what the last steps of their derivations give") {
  for_all([] {
    const std::int64_t blocks = *integer(1, 20);
    const std::int64_t arms = *integer(2, 50);
    const Dimension dimension{blocks * arms};
    const Horizon horizon{blocks * dimension.value() + *integer(100'000, 1'000'000'000)};
    const auto k = static_cast<double>(arms);
    const auto d = static_cast<double>(dimension.value());
    const auto n = static_cast<double>(horizon.value());
    const double error_sum = std::exp(-2) / 2;
    RC_ASSERT(
        is_just_below(linear::hypercube(dimension, horizon), d * (error_sum / 2) * (n / 2) / std::sqrt(n)));
    RC_ASSERT(
        is_just_below(linear::unit_ball(dimension, horizon), n * std::sqrt(d / (48 * n)) * std::sqrt(d) / 4));

    const double gap = (1 - 1 / k) * std::sqrt(k / n);
    const double in_all_blocks = d / k * n * gap * (1 - 1 / k - gap / 2 * std::sqrt(n / k));
    RC_ASSERT(is_just_below(linear::sparse(dimension, Sparsity{blocks}, horizon),
                            in_all_blocks / (4 * (1 - 1 / k) * (1 - 1 / k))));

    const double regret = 2 * (k - 1) * *uniform(1, 2);
    RC_ASSERT(is_just_below(linear::misspecified(Arms{arms}, horizon, Regret{regret}),
                            n / 2 * ((k - 1) / regret) * error_sum / 2));
  });
}

TEST_CASE("each lower bound takes the edge of its theorem, and refuses what lies beyond") {
  const auto ball = [](std::int64_t d) {
    return refusal([=] { (void)linear::unit_ball(Dimension{d}, Horizon{1LL << 60}); });
  };
  CHECK(ball(1LL << 61).empty());
  CHECK(ball((1LL << 61) + 1).starts_with("dimension is"));

  const auto sparse = [](std::int64_t d, std::int64_t p, std::int64_t n) {
    return refusal([=] { (void)linear::sparse(Dimension{d}, Sparsity{p}, Horizon{n}); });
  };
  CHECK(sparse(6, 3, 18).empty());
  for (const std::string& message : {sparse(6, 3, 17), sparse(7, 3, 99), sparse(3, 3, 99), sparse(6, 0, 99),
                                     sparse(1LL << 62, 1LL << 32, 1LL << 62)}) {
    CHECK(message.find("sparsity is") != std::string::npos);
  }

  const auto misspecified = [](const char* regret) {
    return refusal([=] { (void)linear::misspecified(Arms{5}, Horizon{10'000}, Exact<Regret>{regret}); });
  };
  CHECK(misspecified("8").empty());
  CHECK(misspecified("26.013").empty());
  CHECK(!misspecified("7.99999999999999999999").empty());
  CHECK(!misspecified("26.0131").empty());

  const auto optimism = [](const char* epsilon, double gamma, double width) {
    return refusal([=] { (void)linear::optimism(Exact<Epsilon>{epsilon}, Gamma{gamma}, Width{width}); });
  };
  CHECK(optimism("1/9", 3, 2).empty());
  CHECK(!optimism("0.11111111111111111112", 3, 2).empty());
  CHECK(!optimism("1/9", 3, 2.2).empty());
  CHECK(!optimism("1/9", 0.9, 0.1).empty());
}

}  // namespace tailbound::testing
