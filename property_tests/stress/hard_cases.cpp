#include "stress/hard_cases.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "engine/call.hpp"
#include "stress/clock.hpp"
#include "support/verdict.hpp"

namespace tailbound::testing {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using Limits = std::numeric_limits<double>;

/// One argument's values, numbered in their order.
class Axis {
 public:
  Axis(const Entry& entry, const Row& start, std::size_t word) : row_(start), word_(word) {
    std::size_t index = 0;
    while (core::word_offset(entry.parameters, index) != word) ++index;
    const catalogue::Parameter& parameter = entry.parameters[index];
    is_count_ = parameter.kind == Kind::count;
    const bool is_logarithm = parameter.kind == Kind::delta && start[word + 1].count != 0;
    const catalogue::Domain domain = is_logarithm ? core::log_delta_domain(parameter) : parameter.domain;
    if (is_count_) {
      least = static_cast<std::int64_t>(std::max(domain.least, -2.0));
      most = domain.most < 0x1p63 ? static_cast<std::int64_t>(domain.most)
                                  : std::numeric_limits<std::int64_t>::max();
    } else {
      least = place({.real = domain.least}) + (domain.open_least ? 1 : 0);
      most = place({.real = domain.most}) - (domain.open_most ? 1 : 0);
    }
  }

  [[nodiscard]] std::int64_t start() const { return place(row_[word_]); }

  [[nodiscard]] Row row_at(std::int64_t at) const {
    Row row = row_;
    if (is_count_) {
      row[word_].count = at;
    } else {
      row[word_].real = std::copysign(std::bit_cast<double>(std::abs(at)), static_cast<double>(at));
    }
    return row;
  }

  /// Stops at the ends of the domain.
  [[nodiscard]] std::int64_t moved(std::int64_t at, std::int64_t by) const {
    return static_cast<std::int64_t>(std::clamp<__int128_t>(__int128_t{at} + by, least, most));
  }

  std::int64_t least;
  std::int64_t most;

 private:
  [[nodiscard]] std::int64_t place(catalogue::Word word) const {
    if (is_count_) return word.count;
    const auto size = std::bit_cast<std::int64_t>(std::abs(word.real));
    return word.real < 0 ? -size : size;
  }

  Row row_;
  std::size_t word_;
  bool is_count_;
};

using Mark = std::function<bool(const Outcome&)>;

Mark any_mark(const Entry& entry, const Outcome& start, const Chance& chance) {
  const std::size_t output = pick(chance, entry.outputs.size());
  const bool is_integer = entry.outputs[output].scale == catalogue::Scale::integer;
  const auto size_of = [=](const Outcome& outcome) {
    if (!outcome.refusal.empty()) return Limits::infinity();
    const catalogue::Word result = outcome.answer[output];
    return std::abs(is_integer ? static_cast<double>(result.count) : result.real);
  };
  const std::size_t kind = pick(chance, 12);
  if (kind == 0) return [](const Outcome& outcome) { return outcome.refusal.empty(); };
  if (kind <= 2) return [](const Outcome& outcome) { return outcome.needed_mpfr; };
  int exponent = 0;
  const double round = std::ceil(std::frexp(size_of(start), &exponent) * 64) / 64;
  const std::array real_marks{0.0,         Limits::denorm_min(), Limits::min(),
                              1 - 0x1p-53, Limits::max(),        std::ldexp(round, exponent)};
  const std::array integer_marks{1.0, 0x1p53, size_of(start), size_of(start) - 1};
  const double mark = is_integer ? integer_marks.at(pick(chance, integer_marks.size()))
                                 : real_marks.at(pick(chance, real_marks.size()));
  return [=](const Outcome& outcome) { return size_of(outcome) <= mark; };
}

}  // namespace

std::vector<Row> hard_cases(const Entry& entry, const Table& table, const Row& start, const Chance& chance) {
  if (table.varying.empty()) return {};
  const Axis axis(entry, start, table.varying[pick(chance, table.varying.size())]);
  // Near a limit on work every step is slow. One such input is then worth more than the crossing.
  const double deadline = thread_seconds() + 0.1;
  const Outcome first = call(entry, start);
  const Mark mark = any_mark(entry, first, chance);
  const auto has_crossed = [&](std::int64_t at) { return mark(call(entry, axis.row_at(at))) != mark(first); };

  // For a real number, these strides begin at a factor of about 2 and end at the whole range.
  std::int64_t near = axis.start();
  std::int64_t far = near;
  for (const int stride : {8, 52, 56, 59, 62}) {
    const std::int64_t step = (chance() < 0.5 ? 1 : -1) * (std::int64_t{1} << stride);
    for (const std::int64_t at : {axis.moved(near, step), axis.moved(near, -step)}) {
      if (far == near && has_crossed(at)) far = at;
    }
  }
  if (far == near) return {};
  for (std::int64_t middle = 0; middle = std::midpoint(near, far), middle != near;) {
    (has_crossed(middle) ? far : near) = middle;
    if (thread_seconds() > deadline) return {axis.row_at(middle)};
  }

  std::set<std::int64_t> places;
  const std::int64_t onward = far > near ? 1 : -1;
  for (int step = 0; step < 12; ++step) {
    const std::int64_t distance = std::llround(std::exp2(2 * step * chance())) - 1;
    places.insert({axis.moved(near, -onward * distance), axis.moved(far, onward * distance)});
  }
  std::vector<Row> rows;
  for (const std::int64_t at : places) rows.push_back(axis.row_at(at));
  return rows;
}

}  // namespace tailbound::testing
