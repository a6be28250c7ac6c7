// The rows of the table: every function, and where its inputs lie.
#pragma once

#include <functional>
#include <string>
#include <tailbound/catalogue.hpp>
#include <vector>

#include "table/draw.hpp"

namespace tailbound::benchmarks {

struct Row {
  /// The function's name, and after it what sets an extra row apart.
  std::string name;
  const catalogue::Entry& entry;
  /// Moves a call into the region where the function does its work.
  std::function<void(Draw&)> rule;
};

const std::vector<Row>& rows();

}  // namespace tailbound::benchmarks
