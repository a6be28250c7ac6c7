// The readings of every family agree with one another.
#include <algorithm>
#include <cmath>
#include <tailbound/catalogue.hpp>

#include "engine/registry.hpp"
#include "support/inputs.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Word;

/// One side of one family, with parameters that it accepts.
class OneSide {
 public:
  explicit OneSide(const Entry& family)
      : family_(family),
        inputs_(draw(family, Spread::ordinary, [] { return *uniform(0, 1); })),
        side_(*integer(0, 1)) {
    RC_PRE(refusal([&] { evaluate(family, inputs_.arguments()); }).empty());
    RC_LOG() << request_text(family, inputs_.words) << " on side " << side_ << '\n';
  }

  [[nodiscard]] double tail(const char* reading, std::int64_t n, double epsilon) const {
    return read(reading, {{.count = n}, {.real = epsilon}, {.count = side_}, {.count = 1}}).real;
  }
  [[nodiscard]] double radius(const char* reading, std::int64_t n, double delta) const {
    return read(reading, {{.count = n}, {.real = delta}, {.count = 0}, {.count = 1}, {.count = side_}}).real;
  }
  [[nodiscard]] std::int64_t size(double epsilon, double delta) const {
    return read("sample_size",
                {{.real = epsilon}, {.real = delta}, {.count = 0}, {.count = 1}, {.count = side_}})
        .count;
  }
  [[nodiscard]] double rate(double epsilon) const {
    return read("rate", {{.real = epsilon}, {.count = side_}}).real;
  }

 private:
  Word read(const char* reading, std::initializer_list<Word> own) const {
    std::vector<Word> words = inputs_.words;
    words.insert(words.end(), own);
    return evaluate(catalogue::find(family_.name + "." + reading), words.data())[0];
  }

  const Entry& family_;
  Inputs inputs_;
  std::int64_t side_;
};

/// Well above the contract's 1e-11, and far below any mistake in a formula.
constexpr double slack = 1e-9;

bool close(double a, double b) {
  return a == b || std::abs(a - b) <= slack * std::max(std::abs(a), std::abs(b));
}

void for_each_family(const std::function<void(const Entry&)>& property) {
  for (const Entry& family : core::families()) {
    if (core::try_find(family.name + ".tail") == nullptr) continue;
    DYNAMIC_SECTION(family.name) {
      for_all([&] { property(family); });
    }
  }
}

}  // namespace

TEST_CASE("the tail crosses delta at the radius") {
  for_each_family([](const Entry& family) {
    const OneSide bound(family);
    const auto n = std::llround(*log_uniform(1, 1e12));
    const double delta = *log_uniform(1e-30, 0.4);
    const double radius = bound.radius("radius", n, delta);
    RC_ASSERT(close(bound.radius("sum_radius", n, delta), radius * static_cast<double>(n)));
    if (std::isinf(radius)) return RC_ASSERT(bound.tail("tail", n, 1e300) >= delta);
    RC_ASSERT(bound.tail("tail", n, std::max(radius * (1 + slack), 1e-300)) <= delta * (1 + slack));
    RC_ASSERT(bound.tail("tail", n, radius * (1 - slack)) >= delta);
  });
}

TEST_CASE("the tail crosses delta at the sample size") {
  for_each_family([](const Entry& family) {
    const OneSide bound(family);
    const double epsilon = *log_uniform(1e-3, 3);
    const double delta = *log_uniform(1e-6, 0.4);
    std::int64_t n = 0;
    RC_PRE(refusal([&] { n = bound.size(epsilon, delta); }).empty());
    RC_ASSERT(bound.tail("tail", n, epsilon) <= delta * (1 + slack));
    if (n > 1) RC_ASSERT(bound.tail("tail", n - 1, epsilon) > delta);
  });
}

TEST_CASE("tail, log_tail, sum_tail and rate are one bound") {
  for_each_family([](const Entry& family) {
    const OneSide bound(family);
    const std::int64_t n = std::int64_t{1} << *integer(0, 30);
    const double epsilon = *log_uniform(0.01, 30) / std::sqrt(n);
    const double tail = bound.tail("tail", n, epsilon);
    const double log_tail = bound.tail("log_tail", n, epsilon);
    RC_ASSERT((tail < 1e-300 ? log_tail < -690 : close(tail, std::exp(log_tail))));
    RC_ASSERT(tail < 1e-300 || close(tail, bound.tail("sum_tail", n, epsilon * static_cast<double>(n))));
    if (core::try_find(family.name + ".rate") != nullptr) {
      RC_ASSERT(close(1 - log_tail, 1 + static_cast<double>(n) * bound.rate(epsilon)));
    }
  });
}

}  // namespace tailbound::testing
