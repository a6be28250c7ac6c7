// Two vectors side by side, as one.
#pragma once

#include <array>
#include <cstddef>

namespace tailbound::core {

template <class Half>
struct PairedMask {
  Half a;
  Half b;

  static PairedMask of(bool value) { return {Half::of(value), Half::of(value)}; }
  friend PairedMask operator&(const PairedMask& x, const PairedMask& y) { return {x.a & y.a, x.b & y.b}; }
  friend PairedMask operator|(const PairedMask& x, const PairedMask& y) { return {x.a | y.a, x.b | y.b}; }
  friend PairedMask operator~(const PairedMask& x) { return {~x.a, ~x.b}; }
  friend bool all_lanes(const PairedMask& x) { return all_lanes(x.a & x.b); }
  friend bool any_lane(const PairedMask& x) { return any_lane(x.a | x.b); }
};

/// Has the operations of Lanes.
template <class Half>
class Paired {
  using P = const Paired&;

 public:
  using Mask = PairedMask<typename Half::Mask>;
  static constexpr std::size_t count = 2 * Half::count;

  Paired(double value) : a_(value), b_(value) {}
  Paired(Half a, Half b) : a_(a), b_(b) {}

  template <class Raw>
  static Paired load(const Raw* from) {
    return {Half::load(from), Half::load(from + Half::count)};
  }
  template <class Raw>
  void store(Raw* to) const {
    a_.store(to);
    b_.store(to + Half::count);
  }

  friend Paired operator+(P x, P y) { return {x.a_ + y.a_, x.b_ + y.b_}; }
  friend Paired operator-(P x, P y) { return {x.a_ - y.a_, x.b_ - y.b_}; }
  friend Paired operator*(P x, P y) { return {x.a_ * y.a_, x.b_ * y.b_}; }
  friend Paired operator/(P x, P y) { return {x.a_ / y.a_, x.b_ / y.b_}; }
  friend Paired operator-(P x) { return {-x.a_, -x.b_}; }
  friend Paired abs(P x) { return {abs(x.a_), abs(x.b_)}; }
  friend Paired sqrt(P x) { return {sqrt(x.a_), sqrt(x.b_)}; }
  friend Paired ceil(P x) { return {ceil(x.a_), ceil(x.b_)}; }
  friend Paired floor(P x) { return {floor(x.a_), floor(x.b_)}; }
  friend Paired fma(P x, P y, P z) { return {fma(x.a_, y.a_, z.a_), fma(x.b_, y.b_, z.b_)}; }
  friend Mask operator<(P x, P y) { return {x.a_ < y.a_, x.b_ < y.b_}; }
  friend Mask operator<=(P x, P y) { return {x.a_ <= y.a_, x.b_ <= y.b_}; }
  friend Mask same(P x, P y) { return {same(x.a_, y.a_), same(x.b_, y.b_)}; }
  friend Mask between(P x, double least, double most) {
    return {between(x.a_, least, most), between(x.b_, least, most)};
  }
  friend Paired blend(const Mask& m, P x, P y) { return {blend(m.a, x.a_, y.a_), blend(m.b, x.b_, y.b_)}; }
  friend Paired greater_of(P x, P y) { return {greater_of(x.a_, y.a_), greater_of(x.b_, y.b_)}; }
  friend Paired lesser_of(P x, P y) { return {lesser_of(x.a_, y.a_), lesser_of(x.b_, y.b_)}; }
  friend Paired successor(P x) { return {successor(x.a_), successor(x.b_)}; }
  friend Paired predecessor(P x) { return {predecessor(x.a_), predecessor(x.b_)}; }
  friend Paired scale(P x, P k) { return {scale(x.a_, k.a_), scale(x.b_, k.b_)}; }
  friend std::array<Paired, 2> split_exponent(P y) {
    const auto a = split_exponent(y.a_);
    const auto b = split_exponent(y.b_);
    return {Paired(a[0], b[0]), Paired(a[1], b[1])};
  }

 private:
  mutable Half a_;
  Half b_;
};

}  // namespace tailbound::core
