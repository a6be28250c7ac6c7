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

[[gnu::noinline]] Answer fall_back(const Entry& entry, const Word* words) {
  std::array<Argument, catalogue::max_words> arguments;
  const std::size_t size = word_offset(entry.parameters, entry.parameters.size());
  for (std::size_t i = 0; i < size; ++i) arguments[i].word = words[i];
  return evaluate_precisely(entry, {arguments.data(), size});
}

Answer evaluate_words(const Entry& entry, const Word* words) {
  Answer answer{};
  if (kernels_of(entry).scalar(words, entry.implementation->variant, answer)) [[likely]] {
    return answer;
  }
  return fall_back(entry, words);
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
    const auto kernel = size >= min_lanes && vectorisable() ? kernels_of(entry_).batch : nullptr;
    if (kernel != nullptr) lay_out_columns();
    for (std::size_t next = 0; next < size;) {
      if (kernel != nullptr) {
        next =
            kernel(words_.data(), columns_.data(), entry_.implementation->variant, destinations_, next, size);
      }
      // The rest, or a vector with a lane that the kernel declined. Single calls give the same bits.
      for (const std::size_t stop = std::min(size, next + max_lanes); next < stop; ++next) run_one(next);
    }
  }

 private:
  static constexpr std::size_t min_lanes = 2;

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
      if (!arguments_[i].is_column) continue;
      std::memcpy(&words_[i], static_cast<const char*>(arguments_[i].column) + index * sizeof(Word),
                  sizeof(Word));
    }
    try {
      const Answer answer = exact_ ? evaluate_exactly() : evaluate_words(entry_, words_.data());
      for (std::size_t i = 0; i < entry_.outputs.size(); ++i) {
        std::memcpy(static_cast<char*>(destinations_[i]) + index * sizeof(Word), &answer[i], sizeof(Word));
      }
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
  const core::StandardEnvironment environment;
  return core::evaluate_words(entry, words);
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
