// The compiled forms of a formula, which a catalogue entry points to.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <tailbound/catalogue.hpp>
#include <tailbound/quantity.hpp>
#include <vector>

#include "number/named_tree.hpp"
#include "number/precise.hpp"
#include "number/target.hpp"

namespace tailbound::core {

using catalogue::Answer;
using catalogue::Argument;
using catalogue::Destinations;
using catalogue::Entry;
using catalogue::Word;

/// One raw value for each element of a batch, or null for a word that all elements share.
using Column = const void*;

inline bool any_exact(std::span<const Argument> arguments) {
  for (const Argument& argument : arguments) {
    if (argument.exact) return true;
  }
  return false;
}

/// Evaluates with MPFR, or says what is wrong with the arguments.
Answer fall_back(const Entry& entry, const Word* words);

/// The fast path. It declines inputs that are invalid, and results that are not provably tight.
struct FastKernels {
  /// Ends in fall_back() if it declines.
  Answer (*scalar)(const Entry& entry, const Word* words, int variant) = nullptr;
  /// Writes whole vectors from `first` on, and returns where it stopped: at one that it declines, or near
  /// `size`.
  std::size_t (*batch)(const Word* words, const Column* columns, int variant,
                       const Destinations& destinations, std::size_t first, std::size_t size) = nullptr;
  /// The length of those vectors.
  std::size_t lanes = 1;
  /// Bit i is set if `batch` takes word i as a column.
  unsigned column_words = 0;
};

/// A formula's values at the working precision; none unless its requirement certainly holds.
struct Enclosures {
  PreciseCondition requirement;
  std::vector<Precise> values;
};

/// The entries of one file under catalogue/.
template <Name GroupName>
std::vector<Entry> entries_of();

/// The kernels of that file, in the order of its formulas. Being data, it can be read on any CPU.
template <Name GroupName, Target ForTarget>
struct KernelTable {
  static const FastKernels* const kernels;
};

}  // namespace tailbound::core

struct tailbound::catalogue::Implementation {
  std::array<core::FastKernels, core::target_count> fast;
  core::Enclosures (*precise)(const Argument* arguments, int variant);
  /// The trees that the proofs are about; null for an algorithm.
  std::vector<core::NamedTree> (*trees)(int variant);
  int variant;
  std::size_t word_count;

  [[nodiscard]] const core::FastKernels& on(core::Target target) const {
    return fast[static_cast<std::size_t>(target)];
  }
};
