// Everything that touches MPFR's own state, which is separate for each thread.
#include "number/precise_state.hpp"

namespace tailbound::core {
namespace {

thread_local const WorkingPrecision* innermost = nullptr;
thread_local long outermost_bits = 0;

/// MPFR keeps constants and spare integers for each thread, and does not free them when the thread ends.
struct CacheOwner {
  ~CacheOwner() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

}  // namespace

WorkingPrecision::WorkingPrecision(long bits, bool keep_rationals)
    : bits_(bits), keep_rationals_(keep_rationals), outer_(std::exchange(innermost, this)) {
  if (outer_ != nullptr) return;
  thread_local const CacheOwner cache_owner;
  outermost_bits = bits;
  saved_least_exponent_ = mpfr_get_emin();
  saved_greatest_exponent_ = mpfr_get_emax();
  saved_flags_ = mpfr_flags_save();
  mpfr_set_emin(mpfr_get_emin_min());
  mpfr_set_emax(mpfr_get_emax_max());
}

WorkingPrecision::~WorkingPrecision() {
  innermost = outer_;
  if (outer_ != nullptr) return;
  mpfr_set_emin(saved_least_exponent_);
  mpfr_set_emax(saved_greatest_exponent_);
  mpfr_flags_restore(saved_flags_, MPFR_FLAGS_ALL);
}

long WorkingPrecision::bits() { return innermost->bits_; }
bool WorkingPrecision::keeps_rationals() { return innermost->keep_rationals_; }
long asked_bits() { return outermost_bits; }

}  // namespace tailbound::core
