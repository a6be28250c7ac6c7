#include "laws/witness.hpp"

namespace tailbound::testing {

Delta just_below(const Value& probability) {
  if (probability > 1e-300 && *integer(0, 1) == 0) return Delta{probability.down() * (1 - 1e-12)};
  return Delta::from_log(log(probability).down() * (1 + 1e-12) - 1e-12);
}

void assert_readings_allow(const Inequality& bound, const Witness& fact) {
  RC_LOG() << "n = " << fact.n << ", epsilon = " << Value(fact.epsilon) << ", side = " << fact.side
           << ", probability = " << fact.probability << '\n';
  const Samples n{fact.n};
  const Epsilon epsilon{fact.epsilon};
  const Events events{fact.events};
  const Value sum = Value(fact.epsilon) * fact.n;
  // The sums of a named law's tail are rounded to doubles.
  const Value probability = fact.probability * (1 - 1e-14);
  RC_ASSERT(probability <= bound.tail(n, epsilon, fact.side, events));
  RC_ASSERT(log(probability) <= bound.log_tail(n, epsilon, fact.side, events));
  RC_ASSERT(probability <= bound.sum_tail(n, Epsilon{sum.down()}, fact.side, events));
  if (probability == 0) return;

  const Delta delta = just_below(probability).split(fact.events);
  RC_ASSERT(Value(fact.epsilon) <= bound.radius(n, delta, fact.side));
  RC_ASSERT(sum <= bound.sum_radius(n, delta, fact.side));
  const std::string error =
      refusal([&] { RC_ASSERT(fact.n < bound.sample_size(epsilon, delta, fact.side)); });
  RC_ASSERT(error.empty() || error.find("above 2^63") != std::string::npos);
}

void assert_allows(const Inequality& bound, const Witness& fact) {
  assert_readings_allow(bound, fact);
  if (fact.side == Side::both) return;
  RC_ASSERT(log(fact.probability) <= 1e-14 - Value(fact.n) * bound.rate(Epsilon{fact.epsilon}, fact.side));
}

Witness draw_witness(const Law& mean, std::int64_t n) {
  const double epsilon = *deviation_of(mean);
  const Side side = *any_side();
  return {n, epsilon, side, mean.tail(epsilon, side)};
}

Witness draw_witness(const std::vector<Law>& terms) {
  return draw_witness(mean_of(terms), std::ssize(terms));
}

Witness draw_witness(const NamedLaw& law, const Value& step) {
  const double errors = *log_uniform(0.1, 2000);
  // The length of a tail's series is in proportion to this, the steps in a standard error over the errors.
  const double fineness = *log_uniform(0.1, 1000);
  const double terms = std::ceil((square(errors * fineness * step) / law.variance).up());
  const auto n = static_cast<std::int64_t>(std::min(terms, 1e15));
  const double epsilon = errors * sqrt(law.variance / n).down();
  const Side side = *any_side();
  return {n, epsilon, side, law.tail(n, epsilon, side)};
}

Witness draw_long_walk() {
  const std::int64_t n = 250'000;
  const double epsilon = *uniform(37, 38) / 500;
  return {n, epsilon, Side::upper, coin_law(0.5, 2).tail(n, epsilon, Side::upper)};
}

Law draw_lopsided_coin() { return Law::coin(1 - *log_uniform(1e-6, 1e-2)); }

void assert_no_looser(const Inequality& first, const Inequality& second) {
  const Samples n{*integer(1, 1000)};
  const Epsilon epsilon{*log_uniform(1e-4, 1)};
  const Delta delta{*log_uniform(1e-30, 1)};
  const Side side = *any_side();
  RC_ASSERT(
      at_most_up_to_rounding(first.tail(n, epsilon, side), Value(second.tail(n, epsilon, side)) + 1e-300));
  RC_ASSERT(at_most_up_to_rounding(first.radius(n, delta, side), second.radius(n, delta, side)));
}

void assert_cramer(const Inequality& bound, const NamedLaw& law, const Value& reach) {
  const double epsilon = reach.down() * *log_uniform(0.01, 0.99);
  const Side side = *one_side();
  const Value rate = bound.rate(Epsilon{epsilon}, side);
  RC_ASSERT(near(rate, legendre_transform(law.log_mgf, epsilon, side, law.lambda_limit)));
  for (const std::int64_t n : {1'000, 1'000'000, 1'000'000'000}) {
    RC_ASSERT(abs(-log(law.tail(n, epsilon, side)) / n - rate) <= (log(n) + 5) / n + rate * 1e-11);
  }
}

void assert_light_but_not_subgaussian(const NamedLaw& law) {
  const Value small = std::min(law.lambda_limit, 1.0) / 2;
  RC_ASSERT(law.log_mgf(small) + law.log_mgf(-small) < HUGE_VAL);
  const double sigmas = *log_uniform(1, 1000);
  const double deviation = sqrt(law.variance).up();
  const Epsilon far{1000 * sigmas * sigmas * deviation};
  RC_ASSERT(log(law.tail(1, far.value(), Side::upper)) >
            subgaussian(Sigma{sigmas * deviation}).log_tail(Samples{1}, far, Side::upper));
}

Value draw_lambda(const Law& law) {
  const double width = law.low() < law.high() ? (law.high() - law.low()).up() : 1;
  const int sign = *rc::gen::element(1, -1);
  return sign * *log_uniform(1e-3, 30) / width;
}

void assert_subgaussian(const Law& law, Sigma sigma) {
  const Value lambda = draw_lambda(law);
  RC_ASSERT(law.centred().mgf(lambda) <= exp(square(lambda * sigma.value()) / 2));
}

double largest(const std::vector<Law>& terms, const std::function<Value(const Law&)>& f) {
  Value most = f(terms.front());
  for (const Law& term : terms) most = max(most, f(term));
  return most.up();
}

}  // namespace tailbound::testing
