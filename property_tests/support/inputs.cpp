#include "support/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <optional>
#include <random>
#include <stdexcept>

#include "engine/call.hpp"
#include "number/plain_log.hpp"
#include "number/text.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using catalogue::Parameter;
using Limits = std::numeric_limits<double>;

// Not libm's, whose last bits depend on the machine: a seed must give the same inputs everywhere.
double binary_log(double x) { return core::portable::plain_log(x) * std::numbers::log2e; }

double power_of_two(double x) {
  const double whole = std::floor(x);
  const double rest = (x - whole) * std::numbers::ln2;
  double series = 1;
  for (int k = 12; k > 0; --k) series = 1 + series * (rest / k);
  return std::ldexp(series, static_cast<int>(whole));
}

class Drawer {
 public:
  /// `logarithm` fixes the form of delta.
  Drawer(Spread spread, const Chance& chance, std::optional<bool> logarithm)
      : extreme_(spread == Spread::extreme),
        round_(spread == Spread::round),
        logarithm_(logarithm),
        chance_(chance) {
    // Formulas are most interesting when their arguments are of related sizes.
    common_scale_ = power_of_two(between(-500, 500));
  }

  void add(const Parameter& parameter, Inputs& inputs) {
    switch (parameter.kind) {
      case Kind::real:
        return inputs.words.push_back({.real = real(parameter)});
      case Kind::count:
        return inputs.words.push_back({.count = count(parameter)});
      case Kind::events:
        return inputs.words.push_back({.count = events()});
      case Kind::choice:
        return inputs.words.push_back({.count = static_cast<std::int64_t>(below(parameter.choices.size()))});
      case Kind::delta:
        return add_delta(parameter, inputs);
      case Kind::list:
      case Kind::matrix:
        return add_list(parameter, inputs);
    }
  }

 private:
  double between(double least, double most) { return std::lerp(least, most, chance_()); }
  std::size_t below(std::size_t size) { return pick(chance_, size); }

  double typical(const Parameter& parameter) {
    const auto [least, most] = parameter.typical;
    return least > 0 ? std::clamp(power_of_two(between(binary_log(least), binary_log(most))), least, most)
                     : between(least, most);
  }

  double wild(const Parameter& parameter) {
    const double sign = parameter.domain.least < 0 && chance_() > 0.7 ? -1 : 1;
    constexpr std::array edges{0.0,           1.0,           0.5,        2.0, Limits::denorm_min(),
                               Limits::min(), Limits::max(), 1 - 0x1p-53};
    switch (below(10)) {
      case 0:
      case 1:
      case 2:
        return typical(parameter);
      case 3:
        return sign * edges.at(below(edges.size()));
      case 4:
        return sign * power_of_two(between(-1074, 1023.9));
      case 5:
        return 1 - power_of_two(between(-53, 0));
      case 6:
        return sign * power_of_two(between(-70, 10));
      case 7:
        return sign * common_scale_ * power_of_two(between(-30, 5));
      case 8:
        return common_scale_ * common_scale_ * power_of_two(between(-5, 5));
      default:
        return std::array{last_, 1 - last_, std::nextafter(last_, 0.0), std::nextafter(1 - last_, 2.0)}.at(
            below(4));
    }
  }

  double round_number(const Parameter& parameter) {
    const double sign = parameter.domain.least < 0 && chance_() > 0.7 ? -1 : 1;
    const int exponent = -static_cast<int>(below(7));
    return sign * std::ldexp(static_cast<double>(below(9)), exponent);
  }

  double real(const Parameter& parameter) {
    const auto& [least, most, open_least, open_most] = parameter.domain;
    double x = extreme_ ? wild(parameter) : round_ ? round_number(parameter) : typical(parameter);
    if (!((open_least ? least < x : least <= x) && (open_most ? x < most : x <= most))) {
      x = std::midpoint(parameter.typical[0], parameter.typical[1]);
    }
    return last_ = x;
  }

  std::int64_t count(const Parameter& parameter) {
    const double least = std::max(parameter.domain.least, -2.0);
    const double kind = extreme_ ? chance_() : 0;
    const double x = round_        ? least + between(0, 12)
                     : kind < 0.3  ? typical(parameter)
                     : kind < 0.55 ? least + between(0, 4)
                     : kind < 0.65 ? last_count_
                                   : power_of_two(between(0, 64));
    last_count_ = std::round(std::clamp(x, least, parameter.domain.most));
    return last_count_ >= 0x1p63 ? std::numeric_limits<std::int64_t>::max()
                                 : static_cast<std::int64_t>(last_count_);
  }

  std::int64_t events() {
    return extreme_ && chance_() > 0.6 ? std::llround(power_of_two(between(0, 62))) : 1;
  }

  void add_delta(const Parameter& parameter, Inputs& inputs) {
    const bool logarithm = logarithm_ ? *logarithm_ : extreme_ && chance_() > 0.75;
    const double value = !logarithm
                             ? real(parameter)
                             : -power_of_two(chance_() < 0.8 ? between(-10, 20) : between(-1074, 1023));
    inputs.words.insert(
        inputs.words.end(),
        {{.real = value}, {.count = logarithm ? 1 : 0}, {.count = parameter.with_events ? events() : 1}});
  }

  void add_list(const Parameter& parameter, Inputs& inputs) {
    const std::size_t columns = parameter.kind == Kind::matrix ? lengths_[1] : 1;
    auto& [values, view] = inputs.lists.emplace_back();
    values.resize(lengths_.at(parameter.axis) * columns);
    for (double& value : values) value = real(parameter);
    // Several formulas need a zero among their elements.
    if (parameter.domain.least == 0 && !parameter.domain.open_least && values.size() > 1 && chance_() < 0.5) {
      values[below(values.size())] = 0;
    }
    view = {.values = values.data(), .size = values.size(), .columns = columns};
    inputs.words.push_back({.list = &view});
  }

  bool extreme_;
  bool round_;
  std::optional<bool> logarithm_;
  const Chance& chance_;
  double common_scale_;
  double last_ = 0.25;
  double last_count_ = 1;
  std::array<std::size_t, 2> lengths_{extreme_ ? 1 + below(6) : 3 + below(4),
                                      extreme_ ? 1 + below(3) : 2 + below(2)};
};

std::string list_text(const catalogue::List& list, bool rows) {
  std::string text;
  for (std::size_t i = 0; i < list.size; ++i) {
    text += (i == 0 ? "" : rows && i % list.columns == 0 ? "],[" : ",") + core::shortest(list.values[i]);
  }
  return rows ? "[[" + text + "]]" : "[" + text + "]";
}

void move_data_into_range(const Entry& entry, Inputs& inputs) {
  const bool ends_only = entry.parameters[0].choices[inputs.words[0].count] == "clopper_pearson";
  for (double& value : inputs.lists.front().first) {
    const double share = std::clamp(value, 0.0, 1.0);
    value = std::lerp(inputs.words[2].real, inputs.words[3].real, ends_only ? std::round(share) : share);
  }
}

std::vector<std::size_t> varying_words(const Entry& entry) {
  std::vector<std::size_t> varying;
  std::size_t word = 0;
  for (const Parameter& parameter : entry.parameters) {
    // Data are drawn inside one range.
    if (takes_data(entry) ? parameter.kind == Kind::delta : core::varies_by_lane(parameter.kind))
      varying.push_back(word);
    word += parameter.words();
  }
  return varying;
}

Inputs draw_with(const Entry& entry, Drawer drawer) {
  Inputs inputs;
  inputs.words.reserve(catalogue::max_words);
  for (const Parameter& parameter : entry.parameters) drawer.add(parameter, inputs);
  if (takes_data(entry)) move_data_into_range(entry, inputs);
  return inputs;
}

bool accepts(const Entry& entry, const Row& words) {
  try {
    evaluate(entry, words.data());
  } catch (const std::domain_error&) {
    return false;
  }
  return true;
}

}  // namespace

bool takes_data(const Entry& entry) { return entry.name.starts_with("mean."); }

Chance seeded_chance(std::uint64_t seed) {
  return [engine = std::mt19937_64(seed)]() mutable { return static_cast<double>(engine() >> 11) * 0x1p-53; };
}

std::size_t pick(const Chance& chance, std::size_t size) {
  return std::min(size - 1, static_cast<std::size_t>(chance() * static_cast<double>(size)));
}

std::vector<catalogue::Argument> arguments_of(const Row& row) {
  std::vector<catalogue::Argument> arguments(row.size());
  for (std::size_t i = 0; i < row.size(); ++i) arguments[i].word = row[i];
  return arguments;
}

Inputs draw(const Entry& entry, Spread spread, const Chance& chance) {
  return draw_with(entry, Drawer(spread, chance, std::nullopt));
}

std::string request_text(const Entry& entry, const Row& words) {
  std::string text = R"({"function":")" + entry.name + '"';
  const auto add = [&](std::string_view name, const std::string& value) {
    text += ",\"" + std::string(name) + "\":" + value;
  };
  // Without a point or an exponent, a large double would be read as an integer.
  const auto real = [](double x) {
    const std::string digits = core::shortest(x);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  };
  auto word = words.begin();
  for (const Parameter& parameter : entry.parameters) {
    if (parameter.kind == Kind::real) {
      add(parameter.name, real(word->real));
    } else if (parameter.kind == Kind::delta) {
      add(word[1].count != 0 ? "log_delta" : "delta", real(word->real));
      if (parameter.with_events) add("events", std::to_string(word[2].count));
    } else if (parameter.kind == Kind::choice) {
      add(parameter.name, '"' + std::string(parameter.choices[word->count]) + '"');
    } else if (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      add(parameter.name, list_text(*word->list, parameter.kind == Kind::matrix));
    } else {
      add(parameter.name, std::to_string(word->count));
    }
    word += static_cast<std::ptrdiff_t>(parameter.words());
  }
  return text + "}";
}

Table::Table(const Entry& entry, Inputs shared_inputs)
    : shared(std::move(shared_inputs)), varying(varying_words(entry)), columns(shared.words.size()) {}

Table::Table(const Entry& entry, Spread spread, const Chance& chance, std::size_t size)
    : Table(entry, draw(entry, spread, chance)) {
  std::size_t draws_left = 2000 + 100 * size;
  while (!accepts(entry, shared.words) && --draws_left > 0) shared = draw(entry, spread, chance);
  for (; rows.size() < size && draws_left > 0; --draws_left) {
    Row row = draw_row(entry, spread, chance);
    if (accepts(entry, row)) add(std::move(row));
  }
}

Row Table::draw_row(const Entry& entry, Spread spread, const Chance& chance) const {
  bool logarithm = false;
  std::size_t word = 0;
  for (const Parameter& parameter : entry.parameters) {
    if (parameter.kind == Kind::delta) logarithm = shared.words[word + 1].count != 0;
    word += parameter.words();
  }
  const Inputs fresh = draw_with(entry, Drawer(spread, chance, logarithm));
  Row row = shared.words;
  for (const std::size_t i : varying) row[i] = fresh.words[i];
  return row;
}

void Table::add(Row row) {
  for (const std::size_t i : varying) columns[i].push_back(row[i]);
  rows.push_back(std::move(row));
}

std::vector<catalogue::Argument> Table::batch_arguments() const {
  std::vector<catalogue::Argument> arguments = shared.arguments();
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].empty())
      arguments[i] = {.is_column = true, .column = columns[i].data(), .size = rows.size()};
  }
  return arguments;
}

}  // namespace tailbound::testing
