#include "laws/process.hpp"

#include <algorithm>

namespace tailbound::testing {

Process unfold(std::int64_t steps, const std::function<Law(const Path&)>& next) {
  Process process(1);
  for (; steps > 0; --steps) {
    Process longer;
    for (const Path& path : process) {
      const Law step = next(path);
      const Path::Totals before = path.now();
      for (const auto& [value, mass] : step.atoms()) {
        longer.push_back({path.probability * mass, path.history});
        longer.back().history.push_back(
            {before.sum + value, before.means + step.mean(), before.variances + step.variance()});
      }
    }
    process = std::move(longer);
  }
  return process;
}

Law law_of(const Process& process, const std::function<Value(const Path&)>& f) {
  std::vector<Law::Atom> atoms;
  for (const Path& path : process) atoms.push_back({f(path), path.probability});
  return Law(atoms);
}

Value chance_that_ever(const Process& process, const std::function<bool(const Path::Totals&)>& condition) {
  return law_of(process,
                [&](const Path& path) { return std::ranges::any_of(path.history, condition) ? 1 : 0; })
      .mean();
}

}  // namespace tailbound::testing
