// Compiled once an instruction set, with TAILBOUND_LOOPS naming the table.
#include "fast_math/loops.hpp"

namespace tailbound::benchmarks {
namespace {

template <HeadlineFormula Formula>
void run(HeadlineParameters given, const double* n, const double* epsilon_or_delta, double* out,
         std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = Formula(given, n[i], epsilon_or_delta[i]);
}

}  // namespace

constinit const FastMathLoops TAILBOUND_LOOPS{run<hoeffding_tail>, run<bennett_tail>, run<bernoulli_tail>,
                                              run<subgaussian_radius>};

}  // namespace tailbound::benchmarks
