// The uncertified limit: the headline loops, vectorised by -O3 -ffast-math over glibc's libmvec.
#pragma once

#include <cstddef>

#include "headline_formulas.hpp"

namespace tailbound::benchmarks {

using FastMathLoop = void (*)(HeadlineParameters given, const double* n, const double* epsilon_or_delta,
                              double* out, std::size_t size);

struct FastMathLoops {
  FastMathLoop hoeffding;
  FastMathLoop bennett;
  FastMathLoop bernoulli;
  FastMathLoop subgaussian;
};

/// On x86-64 only. Being data, they can be read on a CPU that cannot run them.
extern const FastMathLoops avx2_loops;
extern const FastMathLoops avx512_loops;

}  // namespace tailbound::benchmarks
