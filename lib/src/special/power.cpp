#include "special/power.hpp"

#include "number/precise_state.hpp"

namespace tailbound::core {

std::optional<Precise> exact_inverse_power(const Precise& base, const Precise& k) {
  constexpr unsigned long max_bits = 1 << 17;  // Ample for the most digits that can be asked for.
  const auto& exact_base = base.state().exact;
  const auto& exact_k = k.state().exact;
  if (!exact_base || !exact_k || *exact_base == 0 || denominator(*exact_k) != 1 || *exact_k > max_bits)
    return {};
  const auto exponent = exact_k->convert_to<unsigned long>();
  mpq_srcptr q = exact_base->backend().data();
  if (exponent * (mpz_sizeinbase(mpq_numref(q), 2) + mpz_sizeinbase(mpq_denref(q), 2)) > max_bits) return {};
  Rational power;
  mpz_pow_ui(mpq_numref(power.backend().data()), mpq_numref(q), exponent);
  mpz_pow_ui(mpq_denref(power.backend().data()), mpq_denref(q), exponent);
  return 1 / make_rational(power);
}

}  // namespace tailbound::core
