#include "special/counting.hpp"

#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

/// A count times a float of the working precision fits in this many more bits.
constexpr long count_bits = 64;

}  // namespace

double roughly(const Precise& x) { return mpfr_get_d(x.state().lo, MPFR_RNDN); }

Precise loosely(const Precise& x) { return lower_end(x); }
Precise chosen(const Precise& x) { return lower_end(abs(x)); }

Precise minus_multiple(const Precise& x, std::int64_t n, const Precise& p) {
  const WorkingPrecision raised(WorkingPrecision::bits() + count_bits, WorkingPrecision::keeps_rationals());
  return x - Precise::of_count(n) * p;
}

std::int64_t ceil_of_multiple(std::int64_t n, const Precise& x) {
  if (const auto& exact = x.state().exact) {
    boost::multiprecision::mpz_int product = numerator(*exact) * n;
    mpz_cdiv_q(product.backend().data(), product.backend().data(), mpq_denref(exact->backend().data()));
    return product.convert_to<std::int64_t>();
  }
  const WorkingPrecision raised(WorkingPrecision::bits() + count_bits, false);
  const Precise product = Precise::of_count(n) * x;
  const std::int64_t ceiling = mpfr_get_si(product.state().hi, MPFR_RNDU);
  return ceiling == mpfr_get_si(product.state().lo, MPFR_RNDU) ? ceiling : undecided_count;
}

}  // namespace tailbound::core
