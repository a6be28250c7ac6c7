#include "stress/ball.hpp"

#include "number/precise_state.hpp"
#include "solve/root.hpp"

namespace tailbound::testing {

using core::Precise;

Ball::Ball(const Precise& x) : Ball() {
  arb_set_interval_mpfr(ball_, x.state().lo, x.state().hi, core::WorkingPrecision::bits());
}

Precise Ball::enclosure() const {
  return core::make_interval([this](mpfr_ptr lo, mpfr_ptr hi) { arb_get_interval_mpfr(lo, hi, ball_); });
}

core::PreciseCondition at_most(const Ball& a, const Ball& b) {
  return {arb_le(a, b) != 0, arb_gt(a, b) == 0};
}

Ball lesser(const Ball& a, const Ball& b) {
  if (certainly(at_most(a, b))) return a;
  return certainly(at_most(b, a)) ? b : Ball::of(arb_min, a, b);
}

Ball verified_root(const std::function<Ball(const Ball&)>& curve, const Ball& level, const Ball& limit) {
  if (certainly(at_most(limit, 0))) return 0;
  const Precise found = core::find_root([&](const Precise& x) { return curve(Ball(x)).enclosure(); },
                                        level.enclosure(), limit.enclosure());
  const Ball low(lower_end(found));
  const Ball high(upper_end(found));
  const bool low_holds =
      certainly(at_most(low, 0)) || certainly(below(low, limit) && at_most(curve(low), level));
  const bool high_holds =
      certainly(at_most(limit, high)) || certainly(below(high, limit) && at_most(level, curve(high)));
  return low_holds && high_holds ? Ball::of(arb_union, low, high) : Ball();
}

}  // namespace tailbound::testing
