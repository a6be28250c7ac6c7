// Which arguments the fast path takes. It declines the rest, valid or not.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/call.hpp"
#include "engine/fast_source.hpp"

namespace tailbound::core {

template <class Source>
struct Admission {
  using F = typename Source::F;
  using Mask = typename F::Mask;
  using Domain = catalogue::Domain;

  /// Implies real(), for a centred source and a domain that begins at or below 0. It costs less, and settles
  /// most values.
  static Mask plainly(F x, const Domain& domain) {
    return between(domain.least == -domain.most ? abs(x) : x, everyday_least, everyday(domain).most);
  }

  static Mask real(F x, const Domain& domain) {
    if (!Source::centred) return within(x, domain);
    // Below 0 lies a NaN, which is not less than anything.
    return within(x, everyday(domain)) & ~(predecessor(abs(x)) < everyday_least);
  }

  /// A centred delta may be any normal double, as most formulas take its logarithm.
  static Mask delta(F x, const Domain& domain) {
    return within(x,
                  Source::centred ? Domain{smallest_normal, domain.most, false, domain.open_most} : domain);
  }

  static Mask count(F x, const Domain& domain) {
    Mask admitted = domain.least <= x;
    if (domain.most < infinite) admitted = admitted & (x <= domain.most);
    return Source::counts_are_exact ? admitted & (x < 0x1p53) : admitted;
  }

  /// Whether every lane of x may stand for a parameter that can vary by lane. `words` begins at its own.
  template <Kind OfKind>
  static bool admits(F x, const Parameter& parameter, const Word* words) {
    const Domain domain = parameter.domain;
    if constexpr (OfKind == Kind::count) {
      return all_lanes(count(x, domain));
    } else if constexpr (OfKind == Kind::delta) {
      return words[1].count != 0 ? all_lanes(real(x, log_delta_domain(parameter)))
                                 : all_lanes(delta(x, domain));
    } else {
      if (Source::centred && domain.least <= 0 && all_lanes(plainly(x, domain))) [[likely]] {
        return true;
      }
      return all_lanes(real(x, domain));
    }
  }

 private:
  static constexpr Domain everyday(const Domain& domain) {
    return {domain.least < -everyday_most ? -everyday_most : domain.least,
            domain.most > everyday_most ? everyday_most : domain.most, domain.open_least, domain.open_most};
  }
};

/// Checks the arguments that a whole batch shares: choices, events and lists.
template <class Formula, class Source>
bool admits_shared(const Word* words) {
  std::array<std::size_t, 2> lengths{};
  const auto on_axis = [&](int axis, std::size_t length) {
    const std::size_t known = std::exchange(lengths[axis], length);
    return length > 0 && (known == 0 || known == length);
  };
  return all_parameters<Formula>([&](auto index) {
    constexpr Parameter parameter = Formula::parameters[index];
    constexpr std::size_t first = word_offset(Formula::parameters, index);
    if constexpr (parameter.kind == Kind::choice) {
      constexpr std::size_t choices = parameter.choices.size();
      return static_cast<std::size_t>(words[first].count) < choices;
    } else if constexpr (parameter.kind == Kind::events || parameter.kind == Kind::delta) {
      const std::int64_t events = words[first + parameter.words() - 1].count;
      return 1 <= events && events <= Source::max_events;
    } else if constexpr (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      const catalogue::List& list = *words[first].list;
      const bool has_whole_rows = parameter.kind == Kind::list
                                      ? list.columns == 1
                                      : list.columns != 0 && list.size % list.columns == 0;
      if (list.exact != nullptr || !has_whole_rows) return false;
      for (std::size_t i = 0; i < list.size; ++i) {
        if (!Admission<Source>::template admits<Kind::real>(list.values[i], parameter, nullptr)) return false;
      }
      return parameter.kind == Kind::list ? on_axis(parameter.axis, list.size)
                                          : on_axis(0, list.size / list.columns) && on_axis(1, list.columns);
    } else {
      return true;
    }
  });
}

}  // namespace tailbound::core
