// Random processes in which each step's law depends on the past, with all their paths written out.
#pragma once

#include <functional>
#include <vector>

#include "laws/finite_law.hpp"

namespace tailbound::testing {

struct Path {
  Value probability = 1;
  /// After each step: the sum so far, and the sums of the steps' conditional means and variances.
  struct Totals {
    Value sum = 0;
    Value means = 0;
    Value variances = 0;
  };
  std::vector<Totals> history;

  [[nodiscard]] Totals now() const { return history.empty() ? Totals() : history.back(); }
};

using Process = std::vector<Path>;

/// `next` gives the law of the step that follows a path. It may draw.
Process unfold(std::int64_t steps, const std::function<Law(const Path&)>& next);
Law law_of(const Process& process, const std::function<Value(const Path&)>& f);
/// The probability that the condition holds after some step.
Value chance_that_ever(const Process& process, const std::function<bool(const Path::Totals&)>& condition);

}  // namespace tailbound::testing
