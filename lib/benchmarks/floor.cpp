// The least that any call can cost: one division, with and without the care of the floating-point
// environment.
#include "harness.hpp"
#include "number/environment.hpp"

namespace tailbound::benchmarks {
namespace {

[[gnu::noinline]] double bare(double x) { return core::pinned(1 / core::pinned(x)); }

[[gnu::noinline]] double in_standard_environment(double x) {
  const core::StandardEnvironment environment;
  return core::pinned(1 / core::pinned(x));
}

void add_call(const std::string& contender, double (*call)(double)) {
  add("floor/division", contender,
      [call] { return loop([call, x = uniform(1, 2, 1)](std::size_t i) { return call(x[i]); }); });
}

const bool registered = on_start([] {
  add_call("tailbound call", in_standard_environment);
  add_call("bare call", bare);
#if defined(__x86_64__)
  add_call("call that only reads the control word", [](double x) { return _mm_getcsr() != 0 ? bare(x) : 0; });
#endif
});

}  // namespace
}  // namespace tailbound::benchmarks
