// Fast first, then precise: for one call and for a batch.
#include <hwy/targets.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <stdexcept>

#include "engine/call.hpp"
#include "engine/fallback.hpp"
#include "engine/registry.hpp"
#include "engine/validate.hpp"
#include "number/environment.hpp"

namespace tailbound::core {
namespace {

/// A call before this is initialised finds 0, the portable target, and gets the same bits.
std::atomic<Target> active_target = supported_targets().back();

const FastKernels& kernels_of(const Entry& entry) {
  return entry.implementation->fast[static_cast<std::size_t>(current_target())];
}

Answer evaluate_words(const Entry& entry, const Word* words) {
  return kernels_of(entry).scalar(entry, words, entry.implementation->variant);
}

[[gnu::noinline]] Answer evaluate_in_standard_environment(const Entry& entry, const Word* words) {
  const StandardEnvironment environment;
  return evaluate_words(entry, words);
}

bool any_exact(std::span<const Argument> arguments) {
  return std::ranges::any_of(arguments,
                             [](const Argument& argument) { return static_cast<bool>(argument.exact); });
}

class Batch {
 public:
  Batch(const Entry& entry, std::span<const Argument> arguments, const Destinations& destinations)
      : entry_(entry), arguments_(arguments), destinations_(destinations), exact_(any_exact(arguments)) {
    for (std::size_t i = 0; i < arguments.size(); ++i) words_[i] = arguments[i].word;
  }

  void run(std::size_t size) {
    const auto kernel = size >= min_padded && vectorisable() ? kernels_of(entry_).batch : nullptr;
    if (kernel != nullptr) lay_out_columns();
    for (std::size_t next = 0; next < size;) {
      if (kernel != nullptr) {
        if (size - next >= max_lanes) next = run_kernel(destinations_, next, size);
        if (size - next >= min_padded && size - next < max_lanes && run_padded(next, size - next)) return;
      }
      // The last few, or a vector with a lane that the kernel declined. Single calls give the same bits.
      for (const std::size_t stop = std::min(size, next + max_lanes); next < stop; ++next) run_one(next);
    }
  }

 private:
  /// Fewer elements are quicker one by one.
  static constexpr std::size_t min_padded = 3;

  std::size_t run_kernel(const Destinations& destinations, std::size_t first, std::size_t size) {
    return kernels_of(entry_).batch(words_.data(), columns_.data(), entry_.implementation->variant,
                                    destinations, first, size);
  }

  /// Runs the end of the batch, filled up to a whole vector with copies of its first element.
  bool run_padded(std::size_t first, std::size_t size) {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (!arguments_[i].is_column) continue;
      std::memcpy(&words_[i], element(i, first), sizeof(Word));
      repeated_[i].fill(words_[i]);
      std::memcpy(repeated_[i].data(), element(i, first), size * sizeof(Word));
      columns_[i].data = repeated_[i].data();
    }
    std::array<std::array<Word, max_lanes>, catalogue::max_outputs> results;
    if (run_kernel({results[0].data(), results[1].data()}, 0, max_lanes) != max_lanes) return false;
    for (std::size_t i = 0; i < entry_.outputs.size(); ++i) write(i, first, results[i].data(), size);
    return true;
  }

  [[nodiscard]] const void* element(std::size_t word, std::size_t index) const {
    return static_cast<const char*>(arguments_[word].column) + index * sizeof(Word);
  }

  void write(std::size_t output, std::size_t index, const Word* results, std::size_t size) const {
    std::memcpy(static_cast<char*>(destinations_[output]) + index * sizeof(Word), results,
                size * sizeof(Word));
  }

  /// The kernels take only real numbers and counts as columns.
  [[nodiscard]] bool vectorisable() const {
    std::size_t word = 0;
    for (const Parameter& parameter : entry_.parameters) {
      const bool by_lane =
          parameter.kind == Kind::real || parameter.kind == Kind::count || parameter.kind == Kind::delta;
      for (std::size_t part = 0; part < parameter.words(); ++part, ++word) {
        if (arguments_[word].is_column && (part > 0 || !by_lane)) return false;
      }
    }
    return !exact_;
  }

  void lay_out_columns() {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      repeated_[i].fill(words_[i]);
      columns_[i] = arguments_[i].is_column ? Column{arguments_[i].column, ~std::size_t{0}}
                                            : Column{repeated_[i].data(), 0};
    }
  }

  void run_one(std::size_t index) {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (arguments_[i].is_column) std::memcpy(&words_[i], element(i, index), sizeof(Word));
    }
    try {
      const Answer answer = exact_ ? evaluate_exactly() : evaluate_words(entry_, words_.data());
      for (std::size_t i = 0; i < entry_.outputs.size(); ++i) write(i, index, &answer[i], 1);
    } catch (const std::domain_error& error) {
      throw BatchError(index, error.what());
    }
  }

  [[nodiscard]] Answer evaluate_exactly() const {
    std::array<Argument, catalogue::max_words> row;
    for (std::size_t i = 0; i < arguments_.size(); ++i)
      row[i] = {.word = words_[i], .exact = arguments_[i].exact};
    return evaluate_precisely(entry_, {row.data(), arguments_.size()});
  }

  const Entry& entry_;
  std::span<const Argument> arguments_;
  const Destinations& destinations_;
  bool exact_;
  std::array<Word, catalogue::max_words> words_;
  std::array<Column, catalogue::max_words> columns_;
  alignas(64) std::array<std::array<Word, max_lanes>, catalogue::max_words> repeated_;
};

}  // namespace

Answer fall_back(const Entry& entry, const Word* words) {
  std::array<Argument, catalogue::max_words> arguments;
  const std::size_t size = word_offset(entry.parameters, entry.parameters.size());
  for (std::size_t i = 0; i < size; ++i) arguments[i].word = words[i];
  return evaluate_precisely(entry, {arguments.data(), size});
}

std::vector<Target> supported_targets() {
  std::vector<Target> targets{Target::portable};
#if defined(__x86_64__)
  const auto supported = hwy::SupportedTargets();
  if ((supported & HWY_AVX2) != 0) targets.push_back(Target::avx2);
  if ((supported & HWY_AVX3) != 0) targets.push_back(Target::avx512);
#endif
  return targets;
}

std::string_view name_of(Target target) {
  return std::array<std::string_view, target_count>{"portable", "avx2", "avx512"}.at(
      static_cast<std::size_t>(target));
}

Target current_target() { return active_target.load(std::memory_order_relaxed); }

void use_target(Target target) { active_target = target; }

}  // namespace tailbound::core

namespace tailbound::catalogue {

Answer evaluate(const Entry& entry, const Word* words) {
  if (core::StandardEnvironment::is_current()) [[likely]] {
    return core::evaluate_words(entry, words);
  }
  return core::evaluate_in_standard_environment(entry, words);
}

Answer evaluate(const Entry& entry, std::span<const Argument> arguments) {
  core::check_single_call(entry, arguments);
  if (core::any_exact(arguments)) return core::evaluate_precisely(entry, arguments);
  std::array<Word, max_words> words{};
  std::ranges::transform(arguments, words.begin(), &Argument::word);
  return evaluate(entry, words.data());
}

void evaluate(const Entry& entry, std::span<const Argument> arguments, const Destinations& destinations,
              std::size_t size) {
  core::check_batch(entry, arguments, size);
  const core::StandardEnvironment environment;
  core::Batch(entry, arguments, destinations).run(size);
}

}  // namespace tailbound::catalogue
