// A batch: whole vectors on the fast path, and single calls, which give the same bits, for what it declines.
#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>

#include "engine/fallback.hpp"
#include "engine/validate.hpp"
#include "number/environment.hpp"

namespace tailbound::core {
namespace {

class Batch {
 public:
  Batch(const Entry& entry, std::span<const Argument> arguments, const Destinations& destinations)
      : entry_(entry),
        kernels_(entry.implementation->on(current_target())),
        arguments_(arguments),
        destinations_(destinations) {
    bool exact = false;
    unsigned column_words = 0;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const Argument& argument = arguments[i];
      words_[i] = argument.word;
      columns_[i] = argument.is_column ? argument.column : nullptr;
      column_words |= static_cast<unsigned>(argument.is_column) << i;
      exact |= static_cast<bool>(argument.exact);
    }
    exact_ = exact;
    column_words_ = column_words;
  }

  void run(std::size_t size) {
    if (size < min_padded || !vectorisable()) return run_singly(0, size);
    const std::size_t lanes = kernels_.lanes;
    std::size_t next = 0;
    while (size - next >= lanes) {
      next = run_kernel(columns_.data(), destinations_, next, size);
      if (size - next < lanes) break;
      run_singly(next, next + lanes);
      next += lanes;
    }
    if (size - next < min_padded || !run_padded(next, size - next)) run_singly(next, size);
  }

 private:
  /// Fewer elements are quicker one by one.
  static constexpr std::size_t min_padded = 4;

  [[nodiscard]] bool vectorisable() const {
    return !exact_ && kernels_.batch != nullptr && (column_words_ & ~kernels_.column_words) == 0;
  }

  template <class Visit>
  void for_each_column(const Visit& visit) const {
    for (unsigned left = column_words_; left != 0; left &= left - 1) visit(std::countr_zero(left));
  }

  std::size_t run_kernel(const Column* columns, const Destinations& destinations, std::size_t first,
                         std::size_t size) const {
    return kernels_.batch(words_.data(), columns, entry_.implementation->variant, destinations, first, size);
  }

  /// Runs the end of the batch, filled up to a whole vector with copies of its first element.
  [[gnu::noinline]] bool run_padded(std::size_t first, std::size_t size) {
    using Vector = std::array<Word, max_lanes>;
    alignas(64) std::array<Vector, catalogue::max_words> padded;
    std::array<Column, catalogue::max_words> columns{};
    for_each_column([&](std::size_t i) {
      padded[i].fill(element(i, first));
      std::memcpy(padded[i].data(), address(i, first), size * sizeof(Word));
      columns[i] = padded[i].data();
    });
    alignas(64) std::array<Vector, catalogue::max_outputs> results;
    if (run_kernel(columns.data(), {results[0].data(), results[1].data()}, 0, kernels_.lanes) == 0)
      return false;
    for (std::size_t i = 0; i < entry_.outputs.size(); ++i) write(i, first, results[i].data(), size);
    return true;
  }

  void run_singly(std::size_t index, std::size_t stop) try {
    for (; index < stop; ++index) {
      for_each_column([&](std::size_t i) { words_[i] = element(i, index); });
      const Answer answer = exact_ ? evaluate_exactly()
                                   : kernels_.scalar(entry_, words_.data(), entry_.implementation->variant);
      write(0, index, answer.data(), 1);
      if (entry_.outputs.size() > 1) write(1, index, &answer[1], 1);
    }
  } catch (const std::domain_error& error) {
    throw BatchError(index, error.what());
  }

  [[nodiscard, gnu::noinline]] Answer evaluate_exactly() const {
    std::array<Argument, catalogue::max_words> row;
    for (std::size_t i = 0; i < arguments_.size(); ++i)
      row[i] = {.word = words_[i], .exact = arguments_[i].exact};
    return evaluate_precisely(entry_, {row.data(), arguments_.size()});
  }

  [[nodiscard]] const void* address(std::size_t word, std::size_t index) const {
    return static_cast<const char*>(columns_[word]) + index * sizeof(Word);
  }

  [[nodiscard]] Word element(std::size_t word, std::size_t index) const {
    Word value{};
    std::memcpy(&value, address(word, index), sizeof(Word));
    return value;
  }

  void write(std::size_t output, std::size_t index, const Word* results, std::size_t size) const {
    std::memcpy(static_cast<char*>(destinations_[output]) + index * sizeof(Word), results,
                size * sizeof(Word));
  }

  const Entry& entry_;
  const FastKernels& kernels_;
  std::span<const Argument> arguments_;
  const Destinations& destinations_;
  bool exact_;
  /// Bit i is set if word i is a column.
  unsigned column_words_;
  std::array<Word, catalogue::max_words> words_;
  std::array<Column, catalogue::max_words> columns_;
};

}  // namespace
}  // namespace tailbound::core

void tailbound::catalogue::evaluate(const Entry& entry, std::span<const Argument> arguments,
                                    const Destinations& destinations, std::size_t size) {
  core::check_shapes(entry, arguments, size);
  const core::StandardEnvironment environment;
  core::Batch(entry, arguments, destinations).run(size);
}
