// Prints the table's inputs as lines for `tailbound batch`, so that every interface is timed on the same
// calls.
#include <algorithm>
#include <iostream>
#include <span>
#include <string>

#include "table/workload.hpp"

int main(int argc, char** argv) {
  using namespace tailbound::benchmarks;
  const std::span words(argv, static_cast<std::size_t>(argc));
  const auto row = std::ranges::find(rows(), std::string(argc == 3 ? words[1] : ""), &Row::name);
  const auto* spread = std::ranges::find(spread_names, std::string_view(argc == 3 ? words[2] : ""));
  if (row == rows().end() || spread == spread_names.end()) {
    std::cerr << "usage: tailbound_table_requests ROW ordinary|huge|deep|beyond\n";
    return 2;
  }
  const Workload workload(*row, static_cast<Spread>(spread - spread_names.begin()), tailbound::Side::upper);
  for (std::size_t i = 0; i < std::min<std::size_t>(workload.size(), 1000); ++i) {
    std::cout << tailbound::testing::request_text(row->entry,
                                                  {workload.call(i), workload.call(i) + workload.width()})
              << '\n';
  }
}
