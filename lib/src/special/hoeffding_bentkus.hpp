// The lesser of Hoeffding's and Bentkus's bounds on the lower tail of a sum of terms in [0, 1].
#pragma once

#include <cstdint>

#include "special/divergence.hpp"
#include "special/exact_tail.hpp"

namespace tailbound::core {

/// For 0 <= sum <= n, and terms whose mean is at least `risk`.
template <Real R>
R hoeffding_bentkus_p_value(const R& sum, std::int64_t n, const R& risk) {
  const R gap = positive_part(-minus_multiple(sum, n, risk));
  // At or above the mean, the first bound is 1 and the second at least e / 2.
  if (certainly(gap <= 0)) return 1;
  if (certainly(1 <= risk && 0 < gap)) return 0;
  const std::int64_t ceiling = ceil_of_multiple(1, sum);
  if (ceiling == undecided_count) return hull(R(0), R(1));
  const BinomialLaw<R> law{n, risk};
  const R divergence = kl_of_gap(gap, size_of<R>(n) * law.q, law.mean());
  return min(exp(min(-divergence, 1 + at_most(law, ceiling).logarithm())), 1);
}

}  // namespace tailbound::core
