// The binomial law, and what is built on it.
#pragma once

#include "bounds/binomial.hpp"
#include "bounds/clopper_pearson.hpp"
#include "bounds/hoeffding_bentkus.hpp"
#include "bounds/law_readings.hpp"

namespace tailbound::core::groups {
using binomial_tails =
    std::tuple<LawTail<"binomial.at_least", BinomialCount, Direction::up, Form::plain>,
               LawTail<"binomial.at_most", BinomialCount, Direction::down, Form::plain>,
               LawTail<"binomial.log_at_least", BinomialCount, Direction::up, Form::logarithm>,
               LawTail<"binomial.log_at_most", BinomialCount, Direction::down, Form::logarithm>,
               LawQuantile<"binomial.upper_quantile", BinomialCount, Direction::up>,
               LawQuantile<"binomial.lower_quantile", BinomialCount, Direction::down>, BinomialSafeSize,
               ClopperPearsonUpperLimit, ClopperPearsonLowerLimit, ClopperPearsonInterval,
               HoeffdingBentkusPValue>;
}
