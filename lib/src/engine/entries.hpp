// Makes the catalogue entries of a group's formulas.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "engine/call.hpp"
#include "engine/implementation.hpp"
#include "engine/trees.hpp"
#include "number/precise.hpp"

namespace tailbound::core {

/// Reads arguments whose domains have been checked.
struct PreciseSource {
  const Argument* arguments;

  [[nodiscard]] Precise real(std::size_t word, const catalogue::Domain& /*domain*/) const {
    const Argument& argument = arguments[word];
    return argument.exact ? Precise::of_number(argument.exact) : Precise::of_double(argument.word.real);
  }
  [[nodiscard]] Precise count(std::size_t word, const catalogue::Domain& /*domain*/) const {
    return events(word);
  }
  [[nodiscard]] std::array<Precise, 2> delta(std::size_t word, bool is_logarithm,
                                             const catalogue::Domain& domain,
                                             const catalogue::Domain& /*log_domain*/) const {
    return is_logarithm ? std::array<Precise, 2>{1, real(word, domain)}
                        : std::array<Precise, 2>{real(word, domain), 0};
  }
  [[nodiscard]] Precise events(std::size_t word) const { return Precise::of_count(integer(word)); }
  [[nodiscard]] Values<Precise> list(std::size_t word, const catalogue::Domain& domain) const {
    return {arguments[word].word.list, domain.least >= 0};
  }
  [[nodiscard]] std::int64_t integer(std::size_t word) const { return arguments[word].word.count; }
};

template <class F>
Enclosures enclose(const Argument* arguments, int variant) {
  const PreciseSource source{arguments};
  return with_arguments<F>(source, union_of<F, Precise>(source), [&](const auto&... args) {
    Enclosures result{{true, true}, {}};
    if constexpr (HasRequirement<F>) result.requirement = F::template holds<Precise>(args...);
    if (result.requirement.certain) {
      const auto found = values<F, Precise>(variant, args...);
      result.values.assign(found.begin(), found.end());
    }
    return result;
  });
}

using KernelsByTarget = std::array<FastKernels, target_count>;

/// `variant` is null for a single formula.
Entry make_entry(const Description& description, std::span<const Parameter> parameters,
                 std::span<const Output> outputs, const Variant* variant,
                 const catalogue::Implementation& implementation);

template <class F>
void add_entries(std::vector<Entry>& entries, const KernelsByTarget& kernels) {
  static_assert(word_count<F> <= catalogue::max_words);
  catalogue::Implementation implementation{kernels, enclose<F>, nullptr, 0, word_count<F>};
  if constexpr (!Algorithm<F>) implementation.trees = trees_of<F>;
  // A family that searches may still give the trees of its certificates.
  if constexpr (IsCheck<F> && requires { F::Of::trees; }) implementation.trees = F::Of::trees;
  if constexpr (HasVariants<F>) {
    for (const Variant& variant : F::variants) {
      entries.push_back(make_entry(F::description, F::parameters, variant.outputs, &variant, implementation));
      ++implementation.variant;
    }
  } else {
    entries.push_back(make_entry(F::description, F::parameters, F::outputs, nullptr, implementation));
  }
}

template <Name GroupName>
KernelsByTarget kernels_at(std::size_t index) {
  KernelsByTarget kernels{KernelTable<GroupName, Target::portable>::kernels[index]};
#if defined(__x86_64__)
  const FastKernels avx2 = KernelTable<GroupName, Target::avx2>::kernels[index];
  FastKernels avx512 = KernelTable<GroupName, Target::avx512>::kernels[index];
  avx512.scalar = avx2.scalar;
  kernels[static_cast<std::size_t>(Target::avx2)] = avx2;
  kernels[static_cast<std::size_t>(Target::avx512)] = avx512;
#endif
  return kernels;
}

template <Name GroupName, class... Formulas>
std::vector<Entry> make_entries(std::tuple<Formulas...> /*formulas*/) {
  std::vector<Entry> entries;
  std::size_t index = 0;
  (add_entries<Formulas>(entries, kernels_at<GroupName>(index++)), ...);
  return entries;
}

}  // namespace tailbound::core
