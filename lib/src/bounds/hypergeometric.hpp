#pragma once

#include <cstdint>

#include "readings/formula.hpp"
#include "special/discrete_laws.hpp"

namespace tailbound::core {

struct HypergeometricCount {
  static constexpr std::string_view page = "hypergeometric";
  static constexpr std::string_view hypotheses =
      "X counts the successes in {draws} draws without replacement from {population} items, of which "
      "{successes} are successes";
  static constexpr std::string_view requirement = "successes <= population and draws <= population";
  static constexpr std::array parameters{count("population", 0).typically(1e4, 1e7),
                                         count("successes", 0).typically(100, 1e5),
                                         count("draws", 0).typically(10, 1e4)};

  [[gnu::always_inline]] static bool meets(std::int64_t population, std::int64_t successes,
                                           std::int64_t draws) {
    return successes <= population && draws <= population;
  }

  template <Real R>
  static HypergeometricLaw<R> law(std::int64_t population, std::int64_t successes, std::int64_t draws) {
    return {population, successes, draws};
  }
};

}  // namespace tailbound::core
