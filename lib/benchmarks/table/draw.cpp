#include "table/draw.hpp"

#include <algorithm>
#include <cmath>

namespace tailbound::benchmarks {

using catalogue::Kind;
using catalogue::Parameter;

Draw::Draw(const catalogue::Entry& entry, Spread spread, Side side)
    : entry_(entry),
      spread_(spread),
      side_(side),
      shared_(testing::draw(entry, testing::Spread::ordinary, chance_)) {}

void Draw::next() {
  ++calls_;
  words_ = testing::draw(entry_, testing::Spread::ordinary, chance_).words;
  std::size_t word = 0;
  for (const Parameter& parameter : entry_.parameters) {
    if (parameter.kind == Kind::list || parameter.kind == Kind::matrix) words_[word] = shared_.words[word];
    if (parameter.name == "side") words_[word].count = static_cast<std::int64_t>(side_);
    const bool is_size = parameter.name == "n" || parameter.name == "horizon" || parameter.name == "pulls" ||
                         parameter.name == "count";
    if (is_size && parameter.kind == Kind::count && is(Spread::huge)) set(parameter.name, size());
    word += parameter.words();
  }
  if (has("delta") && is_deep()) draw_delta();
}

void Draw::draw_delta() {
  felt_spread_ = true;
  const std::size_t word = find("delta").second;
  words_[word].real = is(Spread::deep) ? log_between(1e-305, 1e-295) : -log_between(1e3, 1e6);
  words_[word + 1].count = is(Spread::deep) ? 0 : 1;
}

double Draw::between(double least, double most) { return std::lerp(least, most, chance_()); }

double Draw::log_between(double least, double most) {
  return std::exp(between(std::log(least), std::log(most)));
}

double Draw::size(double least, double most) {
  felt_spread_ |= is(Spread::huge);
  return std::round(is(Spread::huge) ? between(1e18, 2e18) : log_between(least, most));
}

double Draw::room(double least, double most) {
  return is_deep() ? size(is(Spread::deep) ? 1e4 : 2e5, 1e6) : size(least, most);
}

double Draw::score() {
  if (!is_deep()) return log_between(0.1, 5);
  felt_spread_ = true;
  return std::sqrt(2 * (is(Spread::deep) ? between(670, 700) : log_between(1e3, 1e4)));
}

double Draw::depth() {
  const double z = score();
  return z * z / 2;
}

double Draw::odds() { return std::exp(std::min(depth(), between(695, 705))); }

std::pair<const Parameter*, std::size_t> Draw::find(std::string_view name) const {
  std::size_t word = 0;
  for (const Parameter& parameter : entry_.parameters) {
    if (parameter.name == name) return {&parameter, word};
    word += parameter.words();
  }
  return {nullptr, word};
}

bool Draw::has(std::string_view name) const { return find(name).first != nullptr; }

double Draw::get(std::string_view name) const {
  const auto [parameter, word] = find(name);
  const catalogue::Word value = words_.at(word);
  return parameter->kind == Kind::count ? static_cast<double>(value.count) : value.real;
}

std::span<const double> Draw::list(std::string_view name) const {
  const catalogue::List& list = *words_.at(find(name).second).list;
  return {list.values, list.size};
}

double Draw::log_inverse_delta() const {
  return is(Spread::beyond) ? -get("delta") : -std::log(get("delta"));
}

void Draw::set(std::string_view name, double value) {
  const auto [parameter, word] = find(name);
  catalogue::Word& place = words_.at(word);
  if (parameter->kind != Kind::count) {
    place.real = value;
  } else {
    // Most large counts are not doubles.
    place.count = std::llround(value) + (value > 0x1p53 ? std::llround(between(0, 127)) : 0);
  }
}

void Draw::choose(std::string_view name, std::string_view choice) {
  const auto [parameter, word] = find(name);
  catalogue::Word& place = words_.at(word);
  place.count = std::ranges::find(parameter->choices, choice) - parameter->choices.begin();
}

void Draw::share_list(std::string_view name, std::vector<double> values) {
  if (!is_first()) return;
  const std::size_t word = find(name).second;
  auto& [kept, view] = shared_.lists.emplace_back(std::move(values), catalogue::List{});
  view = {.values = kept.data(), .size = kept.size()};
  words_.at(word).list = shared_.words.at(word).list = &view;
}

}  // namespace tailbound::benchmarks
