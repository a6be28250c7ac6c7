#include <algorithm>
#include <deque>
#include <stdexcept>
#include <tailbound/inequality.hpp>
#include <vector>

#include "engine/registry.hpp"

namespace tailbound {

using catalogue::Argument;
using catalogue::Entry;
using catalogue::List;

const detail::Readings& detail::readings_of(std::string_view family) {
  constexpr std::array names{"tail", "log_tail", "sum_tail", "radius", "sum_radius", "sample_size", "rate"};
  static const auto& all = *[&] {
    auto* found = new std::vector<Readings>;
    for (const Entry& check : core::families()) {
      Readings& readings = found->emplace_back(Readings{&check, {}});
      std::ranges::transform(names, readings.entries.begin(),
                             [&](const char* name) { return core::try_find(check.name + "." + name); });
    }
    return found;
  }();
  const auto named =
      std::ranges::find_if(all, [&](const Readings& readings) { return readings.check->name == family; });
  if (named == all.end()) throw std::domain_error("unknown family " + std::string(family));
  return *named;
}

void detail::refuse_rate(const Readings& readings) {
  throw std::domain_error(readings.check->name + " has no rate, as its bound is not of the form exp(-n I)");
}

struct Inequality::Stored {
  struct OwnedList {
    std::vector<double> values;
    std::vector<Number> exact;
    List view;
  };

  std::vector<Argument> arguments;
  std::deque<OwnedList> lists;

  const List* keep(const List& list) {
    OwnedList& owned = lists.emplace_back(OwnedList{{}, {}, list});
    if (list.exact != nullptr) {
      owned.exact.assign(list.exact, list.exact + list.size);
      owned.view.exact = owned.exact.data();
    } else {
      owned.values.assign(list.values, list.values + list.size);
      owned.view.values = owned.values.data();
    }
    return &owned.view;
  }
};

Inequality::Inequality(const detail::Readings& readings, std::span<const Argument> parameters)
    : readings_(&readings) {
  auto stored = std::make_shared<Stored>();
  stored->arguments.assign(parameters.begin(), parameters.end());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const catalogue::Kind kind = readings.check->parameters[i].kind;
    if (kind == catalogue::Kind::list || kind == catalogue::Kind::matrix) {
      stored->arguments[i].word.list = stored->keep(*parameters[i].word.list);
    }
  }
  // Columns are checked element by element, when a batch reads them.
  if (std::ranges::none_of(parameters, &Argument::is_column))
    catalogue::evaluate(*readings.check, stored->arguments);
  parameters_ = {.size = parameters.size(), .arguments = stored->arguments.data()};
  stored_ = std::move(stored);
}

}  // namespace tailbound
