#include "field.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/validate.hpp"
#include "number/parse.hpp"
#include "number/text.hpp"

namespace tailbound::cli {

using core::refuse;

std::optional<double> as_double(const Scalar& scalar) {
  if (const auto* real = std::get_if<double>(&scalar)) return *real;
  const auto* integer = std::get_if<std::int64_t>(&scalar);
  if (integer != nullptr && fits_double(*integer)) return static_cast<double>(*integer);
  return std::nullopt;
}

void Elements::add(Scalar element) {
  const std::optional<double> real = as_double(element);
  if (!real) {
    auto* text = std::get_if<std::string>(&element);
    texts_.emplace_back(size(), text != nullptr ? std::move(*text) : shown(element));
  }
  doubles_.push_back(real.value_or(0));
}

std::vector<Number> Elements::exact(const std::string& name) const {
  // The nine characters 1e1000000 stand for a million digits. Any decimal with no power pays for itself.
  constexpr std::size_t digits_a_character = 4;
  std::size_t digits_left = 10'000'000;
  std::vector<Number> numbers;
  numbers.reserve(size());
  auto text = texts_.begin();
  for (std::size_t i = 0; i < size(); ++i) {
    const std::string place = name + "[" + std::to_string(i) + "]";
    if (text == texts_.end() || text->first != i) {
      numbers.push_back(exact_number(doubles_[i], place));
      continue;
    }
    digits_left += digits_a_character * text->second.size();
    const std::size_t digits = core::digits_in(numbers.emplace_back(exact_number(text++->second, place)));
    if (digits > digits_left)
      throw std::domain_error(place + ": the powers in one list may add at most 10 million digits to it");
    digits_left -= digits;
  }
  return numbers;
}

std::string shown(const Scalar& scalar) {
  if (const auto* text = std::get_if<std::string>(&scalar)) return core::quoted(*text);
  if (const auto* real = std::get_if<double>(&scalar)) return core::shortest(*real);
  return std::to_string(std::get<std::int64_t>(scalar));
}

const Scalar& single(const Field& field) {
  if (field.depth != 0) refuse(field.name, "a list", "one value");
  return field.value;
}

Number exact_number(const Scalar& scalar, std::string_view name) {
  try {
    if (const auto* text = std::get_if<std::string>(&scalar)) return {*text};
    if (const auto* real = std::get_if<double>(&scalar)) return Number::of_double(*real);
    return {std::get<std::int64_t>(scalar)};
  } catch (const std::domain_error& error) {
    throw std::domain_error(std::string(name) + ": " + error.what());
  }
}

std::int64_t integer_of(const Field& field) {
  const Scalar& value = single(field);
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return *integer;
  // Counts are often written as 1e6. A subnormal may compare equal to 0, so that goes the long way.
  const auto* real = std::get_if<double>(&value);
  if (real != nullptr && 1 <= *real && *real < 0x1p63 && std::floor(*real) == *real)
    return static_cast<std::int64_t>(*real);
  const std::optional<std::int64_t> count = core::as_count(exact_number(value, field.name));
  if (!count) refuse(field.name, shown(value), "an integer of at most 2^63 - 1");
  return *count;
}

std::int64_t choice_of(const Field& field, const catalogue::Parameter& parameter) {
  const auto* text = std::get_if<std::string>(&single(field));
  const auto found = text != nullptr ? std::ranges::find(parameter.choices, *text) : parameter.choices.end();
  if (found == parameter.choices.end()) refuse(field.name, shown(field.value), allowed_values(parameter));
  return found - parameter.choices.begin();
}

}  // namespace tailbound::cli
