// Real numbers to any precision: an exact rational while that is possible, else an MPFR interval.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <tailbound/number.hpp>
#include <utility>

namespace tailbound::core {

/// Sets how this thread's Precise operations work, and puts MPFR's own state back afterwards.
class WorkingPrecision {
 public:
  /// With `keep_rationals`, + - * / on exact operands stay exact, which decides ties.
  WorkingPrecision(long bits, bool keep_rationals);
  ~WorkingPrecision();
  WorkingPrecision(const WorkingPrecision&) = delete;
  WorkingPrecision& operator=(const WorkingPrecision&) = delete;

  static long bits();
  static bool keeps_rationals();

 private:
  long bits_;
  bool keep_rationals_;
  const WorkingPrecision* outer_;
  long saved_least_exponent_;
  long saved_greatest_exponent_;
  unsigned saved_flags_;
};

struct PreciseCondition {
  bool certain;
  bool possible;

  friend PreciseCondition operator&&(PreciseCondition a, PreciseCondition b) {
    return {a.certain && b.certain, a.possible && b.possible};
  }
  friend PreciseCondition operator||(PreciseCondition a, PreciseCondition b) {
    return {a.certain || b.certain, a.possible || b.possible};
  }
  friend PreciseCondition operator!(PreciseCondition a) { return {!a.possible, !a.certain}; }
  friend bool certainly(PreciseCondition a) { return a.certain; }
  friend bool possibly(PreciseCondition a) { return a.possible; }
};

/// An immutable value behind a pointer, so that formulas compile without Boost and copy for free.
class Precise {
 public:
  using Condition = PreciseCondition;
  struct State;  // In precise_state.hpp.

  Precise(int value) : Precise(of_count(value)) {}
  template <std::floating_point Inexact>
  Precise(Inexact) = delete;
  explicit Precise(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  // Out of line, as these would be most of the code of every formula.
  Precise(const Precise& other);
  Precise(Precise&& other) noexcept = default;
  Precise& operator=(const Precise& other);
  Precise& operator=(Precise&& other) noexcept;
  ~Precise();

  static Precise of_count(std::int64_t value);
  static Precise of_double(double value);
  static Precise of_number(const Number& value);
  static Precise power_of_two(long exponent);
  static Precise unknown();
  static Precise infinity();
  static Precise ln2();
  static Precise pi();

  [[nodiscard]] const State& state() const { return *state_; }

 private:
  std::shared_ptr<const State> state_;
};

Precise operator+(const Precise& a, const Precise& b);
Precise operator-(const Precise& a, const Precise& b);
Precise operator*(const Precise& a, const Precise& b);
Precise operator/(const Precise& a, const Precise& b);
Precise operator-(const Precise& x);
Precise abs(const Precise& x);
Precise positive_part(const Precise& x);
Precise min(const Precise& a, const Precise& b);
Precise max(const Precise& a, const Precise& b);
Precise square(const Precise& x);
Precise sqrt(const Precise& x);
Precise exp(const Precise& x);
Precise log(const Precise& x);
Precise log1p(const Precise& x);
Precise bennett_h(const Precise& x);
Precise bennett_h_below(const Precise& x);

PreciseCondition operator<(const Precise& a, const Precise& b);
PreciseCondition operator<=(const Precise& a, const Precise& b);
Precise select(PreciseCondition condition, const Precise& if_true, const Precise& if_false);

Precise hull(const Precise& a, const Precise& b);
/// Single floating-point numbers, for searches.
Precise lower_end(const Precise& x);
Precise upper_end(const Precise& x);

}  // namespace tailbound::core
