// The Poisson and hypergeometric laws.
#pragma once

#include "bounds/hypergeometric.hpp"
#include "bounds/law_readings.hpp"
#include "bounds/poisson_tails.hpp"

namespace tailbound::core::groups {
using count_tails =
    std::tuple<LawTail<"poisson.at_least", PoissonCount, Direction::up, Form::plain>,
               LawTail<"poisson.at_most", PoissonCount, Direction::down, Form::plain>,
               LawTail<"poisson.log_at_least", PoissonCount, Direction::up, Form::logarithm>,
               LawTail<"poisson.log_at_most", PoissonCount, Direction::down, Form::logarithm>,
               LawQuantile<"poisson.upper_quantile", PoissonCount, Direction::up>,
               LawQuantile<"poisson.lower_quantile", PoissonCount, Direction::down>,
               LawTail<"hypergeometric.at_least", HypergeometricCount, Direction::up, Form::plain>,
               LawTail<"hypergeometric.at_most", HypergeometricCount, Direction::down, Form::plain>,
               LawTail<"hypergeometric.log_at_least", HypergeometricCount, Direction::up, Form::logarithm>,
               LawTail<"hypergeometric.log_at_most", HypergeometricCount, Direction::down, Form::logarithm>,
               LawQuantile<"hypergeometric.upper_quantile", HypergeometricCount, Direction::up>,
               LawQuantile<"hypergeometric.lower_quantile", HypergeometricCount, Direction::down>>;
}
