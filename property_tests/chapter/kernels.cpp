// The errors of the normal tail and expm1 kernels, measured against MPFR. Each must be under half its bound.
#include <algorithm>
#include <cmath>

#include "number/precise_state.hpp"
#include "special/expm1.hpp"
#include "special/normal_tail.hpp"
#include "support/inputs.hpp"
#include "support/testing.hpp"

// The portable target. The others give the same bits.
#define TAILBOUND_TARGET measured
#include "number/lanes.hpp"

namespace tailbound::testing {
namespace {

using core::Precise;
using Single = core::measured::Single;
namespace kernel = core::kernel;

/// The largest of error(x) over points of every size up to `most`, and evenly spread ones up to `dense`.
template <class Error>
double largest_error(double dense, double most, const Error& error) {
  const core::WorkingPrecision precision(128, false);
  const Chance chance = seeded_chance(seed());
  Precise largest = max(error(0), error(most));
  for (int i = 0; i < scaled(4000); ++i) {
    largest = max(largest,
                  max(error(dense * chance()), error(std::exp2(std::lerp(-400, std::log2(most), chance())))));
  }
  return mpfr_get_d(largest.state().hi, MPFR_RNDU);
}

Precise precise(Single x) { return Precise::of_double(x.first()); }

}  // namespace

TEST_CASE("the normal tail's kernel is within its bound") {
  const double error = largest_error(12, kernel::greatest_normal_argument, [](double u) {
    const Precise depth = -log_normal_tail(Precise::of_double(u));
    return abs(precise(kernel::normal_tail(Single(u)).depth) - depth) / (1 + depth);
  });
  INFO("Reproduce with --seed " << seed());
  CHECK(error < kernel::normal_tail_error / 2);
}

TEST_CASE("the kernel of expm1 is within its bound") {
  for (const double sign : {-1, 1}) {
    const double error =
        largest_error(3, sign < 0 ? 1e300 : kernel::greatest_expm1_argument, [=](double size) {
          const Precise x = Precise::of_double(sign * size);
          const auto [first, second] = kernel::exp_remainders(Single(sign * size));
          return size == 0
                     ? abs(precise(first)) + precise(second)
                     : max(abs(precise(first) / expm1(x) - 1), abs(precise(second) / exp_excess(x) - 1));
        });
    INFO("Reproduce with --seed " << seed());
    CHECK(error < kernel::expm1_error / 2);
  }
}

TEST_CASE("on an interval of any width they enclose the values at its ends and inside") {
  for_all(
      [] {
        const core::WorkingPrecision precision(128, false);
        const double low = *rc::gen::element(-1.0, 1.0) * *log_uniform(1e-6, 2000);
        const double high = low + *log_uniform(1e-17, 1000);
        const core::Fast<Single> x{low, high, false};
        const auto encloses = [](const core::Fast<Single>& fast, const Precise& exact) {
          return possibly(precise(fast.lo) <= exact && exact <= precise(fast.hi));
        };
        for (const double at : {low, std::clamp(0.0, low, high), high}) {
          const Precise point = Precise::of_double(at);
          RC_ASSERT(encloses(log_normal_tail(x), log_normal_tail(point)));
          RC_ASSERT(encloses(expm1(x), expm1(point)));
          RC_ASSERT(encloses(exp_excess(x), exp_excess(point)));
        }
      },
      2000);
}

}  // namespace tailbound::testing
