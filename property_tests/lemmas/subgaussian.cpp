#include "laws/witness.hpp"

namespace tailbound::testing {

namespace {

Sigma half_width(const Law& law) { return Sigma{((law.high() - law.low()) / 2).up()}; }

/// Half are fair signs, whose constant is their standard deviation and leaves no slack.
Law draw_subgaussian_term() { return *integer(0, 1) == 0 ? *law_within(-4, 4) : Law::coin(0.5, -1, 1); }

/// The MGF of the symmetric law with P(|X| >= t) = min(1, height exp(-t^2 / 2)).
Value mgf_of_gaussian_tails(int height, const Value& lambda) {
  const Value start = sqrt(2 * log(height));
  const auto integral = [&](const Value& l) {
    return exp(l * start) / height + l * sqrt(2 * pi()) * exp(square(l) / 2) * normal_at_least(start - l);
  };
  return height * (integral(lambda) + integral(-lambda)) / 2;
}

/// The least constant that the MGF allows at one lambda.
Value constant_needed(int height, const Value& lambda) {
  return sqrt(2 * log(mgf_of_gaussian_tails(height, lambda))) / abs(lambda);
}

}  // namespace

TEST_CASE("subgaussian: the bound holds for bounded terms", "[law]") {
  for_all([] {
    const std::vector<Law> terms = *integer(0, 2) == 0 ? std::vector{draw_lopsided_coin()} : *any_terms();
    const Sigma sigma{largest(terms, [](const Law& term) { return half_width(term).value(); })};
    assert_allows(subgaussian(sigma), draw_witness(terms));
  });
}

TEST_CASE("subgaussian: the bound holds for normal terms and has their rate", "[law]") {
  for_all([] {
    const double sigma = *log_uniform(1e-6, 1e6);
    assert_allows(subgaussian(Sigma{sigma}), draw_witness(normal_law(sigma), sigma));
    assert_cramer(subgaussian(Sigma{sigma}), normal_law(sigma), 10 * sigma);
  });
}

TEST_CASE("subgaussian: such a variable has mean 0 and variance at most sigma^2", "[law]") {
  for_all([] {
    const Law law = *varying_law();
    const Value sigma = subgaussian::of_range(Range{law.low().down(), law.high().up()}).value();
    RC_ASSERT(law.variance() <= square(sigma));
    // Near 0, a mean other than 0 breaks the definition, and so does a constant below the standard deviation.
    const Value lambda = (law.mean() < 0 ? -1e-20 : 1e-20) / sigma;
    const auto meets = [&](const Law& x, const Value& s) {
      return x.mgf(lambda) <= exp(square(lambda * s) / 2);
    };
    RC_ASSERT(meets(law, sigma) == (law.mean() == 0));
    RC_ASSERT(!meets(law.centred(), sqrt(law.variance()) * 0.999));
  });
}

TEST_CASE("subgaussian: c X has the constant |c| sigma", "[law]") {
  for_all([] {
    const Law law = draw_subgaussian_term();
    const double factor = *uniform(-10, 10);
    assert_subgaussian(law.times(factor), subgaussian::scale(half_width(law), Factor{factor}));
  });
}

TEST_CASE("subgaussian: the squared constants of independent terms add", "[law]") {
  for_all([] {
    std::vector<Law> terms;
    std::vector<Sigma> sigmas;
    for (std::int64_t left = *integer(1, 4); left > 0; --left) {
      terms.push_back(draw_subgaussian_term());
      sigmas.push_back(half_width(terms.back()));
    }
    assert_subgaussian(sum_of(terms), subgaussian::independent_sum(sigmas));
  });
}

TEST_CASE("subgaussian: the constants of dependent terms add", "[law]") {
  for_all([] {
    // Both terms are functions of one variable.
    const Law source = draw_subgaussian_term();
    const double slope = *uniform(-2, 2);
    const double bend = *rc::gen::element(0.0, 1.0, -0.5);
    const Curve other = [=](const Value& x) { return slope * x + bend * square(x); };
    assert_subgaussian(source.map([&](const Value& x) { return x + other(x); }),
                       subgaussian::dependent_sum({half_width(source), half_width(source.map(other))}));
  });
}

TEST_CASE("subgaussian: the rule for independent terms fails for a term and a multiple of it", "[law]") {
  for_all([] {
    const Sigma first{*uniform(0.1, 10)};
    const Sigma second{*uniform(0.1, 10)};
    const Law sum = Law::coin(0.5, -1, 1).times(Value(first.value()) + second.value());
    RC_ASSERT(sum.variance() > square(subgaussian::independent_sum({first, second}).value()));
  });
}

TEST_CASE("subgaussian: tails below 2 exp(-t^2 / 2K^2) give the constant sqrt(5) K", "[law]") {
  for_all([] {
    const Law law = (*any_law()).centred();
    Value scale = 0;
    for (const auto& [t, mass] : law.atoms()) {
      scale = max(scale, abs(t) / sqrt(2 * log(2 / law.tail(abs(t), Side::both))));
    }
    assert_subgaussian(law, subgaussian::of_tails(Scale{scale.up()}));
  });
}

TEST_CASE("subgaussian: the density |x| exp(-x^2 / 2) / 2 has the best constant sqrt(2)", "[law]") {
  CHECK(near(constant_needed(1, 1e-10), sqrt(2)));
  for_all([] { RC_ASSERT(constant_needed(1, *log_uniform(1e-3, 30)) <= sqrt(2)); });
}

TEST_CASE("subgaussian: Gaussian tails can need more than sqrt(2) K", "[law][trap]") {
  CHECK(near(constant_needed(2, 1e-10), sqrt(2 + 2 * log(2))));
  for_all([] {
    RC_ASSERT(constant_needed(2, *log_uniform(1e-3, 30)) <= subgaussian::of_tails(Scale{1}).value());
  });
}

TEST_CASE("subgaussian: it beats Chebyshev on one side always and on both outside (0.845 to 2.075)") {
  const auto loses = [](double u, Side side) {
    // Both are capped at 1 for u < 1, so compare them uncapped.
    const Value rate = subgaussian(Sigma{1}).rate(Epsilon{u}, Side::upper);
    const Value polynomial = chebyshev(Variance{0x1p-40}).tail(Samples{1}, Epsilon{u}, side);
    return (side == Side::both ? 2 : 1) * exp(-rate) > polynomial * 0x1p40;
  };
  CHECK((!loses(0.84546194, Side::both) && loses(0.84546196, Side::both)));
  CHECK((loses(2.07523124, Side::both) && !loses(2.07523126, Side::both)));
  for_all([&] {
    const double u = *log_uniform(0.01, 100);
    RC_ASSERT(!loses(u, Side::upper));
    if (u < 0.8454619 || u > 2.0752313) RC_ASSERT(!loses(u, Side::both));
    if (u > 0.845462 && u < 2.0752312) RC_ASSERT(loses(u, Side::both));
  });
}

}  // namespace tailbound::testing
