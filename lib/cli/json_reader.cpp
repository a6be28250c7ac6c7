// simdjson reads on demand, so deep nesting is refused as it begins and long integers keep their digits.
#include "json_reader.hpp"

#include <simdjson.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <new>
#include <stdexcept>

#include "number/text.hpp"

namespace tailbound::cli {
namespace {

namespace json = simdjson::ondemand;

constexpr std::size_t max_fields = 64;
/// An exact number takes some twenty times the room of a double.
constexpr std::size_t max_exact_elements = 1'000'000;

double nearest_double(std::string_view literal) {
  double value = 0;
  const bool in_range =
      std::from_chars(literal.data(), literal.data() + literal.size(), value).ec == std::errc{};
  // The quick function does not say whether that is an underflow or an overflow.
  return in_range ? value : std::strtod(std::string(literal).c_str(), nullptr);
}

class FieldReader {
 public:
  explicit FieldReader(Field& field) : field_(field) {}

  void read(json::value value) {
    if (!is_list(value)) {
      field_.value = scalar(value);
      return;
    }
    field_.depth = 1;
    for (json::value item : value.get_array()) {
      const int depth = is_list(item) ? 2 : 1;
      if (depth != field_.depth && field_.elements.size() != 0) refuse("a mix of numbers and lists");
      field_.depth = depth;
      depth == 2 ? add_row(item) : add(item);
    }
  }

 private:
  static bool is_list(json::value& value) { return value.type().value() == json::json_type::array; }

  void add_row(json::value& row) {
    const std::size_t start = field_.elements.size();
    for (json::value item : row.get_array()) add(item);
    const std::size_t length = field_.elements.size() - start;
    if (length == 0 || (start != 0 && length != field_.columns))
      throw std::domain_error(core::quoted(field_.name) + " has empty or unequal rows");
    field_.columns = length;
  }

  void add(json::value& item) {
    field_.elements.add(scalar(item));
    if (field_.elements.size() > max_exact_elements && !field_.elements.are_doubles()) {
      throw std::domain_error(core::quoted(field_.name) + " has strings among more than " +
                              std::to_string(max_exact_elements) + " elements, the limit for an exact list");
    }
  }

  Scalar scalar(json::value& value) const {
    switch (value.type().value()) {
      case json::json_type::number:
        return number(value);
      case json::json_type::string:
        return std::string(value.get_string().value());
      case json::json_type::array:
        refuse("nested more than two lists deep");
      case json::json_type::object:
        refuse("an object");
      default:
        refuse(core::quoted(literal_of(value)) + " without quotes");
    }
  }

  Scalar number(json::value& value) const {
    if (std::int64_t integer = 0; value.get(integer) == simdjson::SUCCESS) return integer;
    const std::string_view literal = literal_of(value);
    const std::string_view figures = literal.substr(literal.starts_with('-') ? 1 : 0);
    const auto is_digit = [](char letter) { return '0' <= letter && letter <= '9'; };
    if (!figures.empty() && figures.front() != '0' && std::ranges::all_of(figures, is_digit))
      return std::string(literal);
    // simdjson checks the form. Its own value is wrong for a long fraction below 1, at least in version 3.0.
    if (value.get_double().error() == simdjson::SUCCESS) {
      if (const double real = nearest_double(literal); std::isfinite(real)) return real;
    }
    refuse(core::quoted(literal) + " without quotes, which is no double in JSON (a string is exact)");
  }

  static std::string_view literal_of(json::value& value) {
    const std::string_view token = value.raw_json_token();
    return token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
  }

  [[noreturn]] void refuse(const std::string& what) const {
    const std::string place = field_.depth == 1 ? "[" + std::to_string(field_.elements.size()) + "]" : "";
    throw std::domain_error(core::quoted(field_.name) + place + " is " + what +
                            ", but must be a number, a string or a list");
  }

  Field& field_;
};

void read_fields(json::document& document, Request& request) {
  json::object object;
  if (const auto error = document.get(object); error == simdjson::INCORRECT_TYPE) {
    throw std::domain_error("the line is not JSON that holds an object");
  } else if (error != simdjson::SUCCESS) {
    throw simdjson::simdjson_error(error);
  }
  for (auto member : object) {
    const std::string_view name = member.unescaped_key();
    if (request.size() == max_fields)
      throw std::domain_error("a request has at most " + std::to_string(max_fields) + " fields");
    if (find_field(request, name) != nullptr) throw std::domain_error(core::quoted(name) + " is given twice");
    FieldReader(request.emplace_back(Field{std::string(name)})).read(member.value());
  }
  if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
    throw std::domain_error("the line is not JSON: text follows the object");
}

}  // namespace

Request parse_request(std::string_view line) {
  // It keeps its buffers from one line to the next.
  thread_local json::parser parser;
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const simdjson::padded_string text(
      line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (text.data() == nullptr) throw std::bad_alloc();
  Request request;
  request.reserve(catalogue::max_words);
  try {
    json::document document = parser.iterate(text);
    read_fields(document, request);
  } catch (const simdjson::simdjson_error& error) {
    if (error.error() == simdjson::MEMALLOC) {
      parser = json::parser();
      throw std::bad_alloc();
    }
    throw std::domain_error("the line is not JSON" +
                            (request.empty() ? "" : " after the name " + core::quoted(request.back().name)) +
                            ": " + error.what());
  }
  return request;
}

}  // namespace tailbound::cli
