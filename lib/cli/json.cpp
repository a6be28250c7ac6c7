#include "json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <tailbound/solver.hpp>
#include <utility>

#include "number/text.hpp"

namespace tailbound::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Takes the parser's events, so that deep nesting is refused as it begins and long integers keep their
/// digits.
class RequestReader {
 public:
  Request request;

  bool start_object(std::size_t /*size*/) {
    if (std::exchange(in_object_, true)) refuse("an object");
    request.reserve(catalogue::max_words);
    return true;
  }
  static bool end_object() { return true; }

  bool key(std::string& name) {
    constexpr std::size_t max_fields = 64;
    if (request.size() == max_fields) throw std::domain_error("a request has at most 64 fields");
    if (std::ranges::count(request, name, &Field::name) != 0)
      throw std::domain_error(core::quoted(name) + " is given twice");
    request.push_back({std::move(name)});
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    if (!in_object_ || ++depth_ > 2) refuse("nested more than two lists deep");
    if (depth_ > field().depth && !field().items.empty()) refuse("a mix of numbers and lists");
    if (depth_ > field().depth) field().columns = depth_ == 2 ? 0 : 1;
    field().depth = std::max(field().depth, depth_);
    row_start_ = field().items.size();
    return true;
  }
  bool end_array() {
    if (depth_-- != 2) return true;
    const std::size_t length = field().items.size() - row_start_;
    if (length == 0 || (row_start_ != 0 && length != field().columns))
      throw std::domain_error(core::quoted(field().name) + " has empty or unequal rows");
    field().columns = length;
    return true;
  }

  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) {
    return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value))
                                              : add(std::to_string(value));
  }
  bool number_float(double value, const std::string& literal) {
    return literal.find_first_of(".eE") == std::string::npos ? add(literal) : add(value);
  }
  bool string(std::string& text) { return add(std::move(text)); }
  bool null() { refuse("null"); }
  bool boolean(bool value) { refuse(value ? "true" : "false"); }
  bool binary(Json::binary_t& /*bytes*/) { refuse("binary"); }

  bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow)
      refuse(core::quoted(token) + ", which no double holds (a string is exact)");
    throw std::domain_error("not JSON at byte " + std::to_string(position) +
                            (request.empty() ? "" : ", after the name " + core::quoted(field().name)));
  }

 private:
  Field& field() { return request.back(); }

  bool add(Scalar value) {
    if (!in_object_ || depth_ != field().depth) refuse("a mix of numbers and lists");
    field().items.push_back(std::move(value));
    return true;
  }

  [[noreturn]] void refuse(const std::string& what) {
    if (request.empty()) throw std::domain_error("a request must be a JSON object");
    const std::string place = depth_ == 1 ? "[" + std::to_string(field().items.size()) + "]" : "";
    throw std::domain_error(core::quoted(field().name) + place + " is " + what +
                            ", but must be a number, a string or a list");
  }

  bool in_object_ = false;
  int depth_ = 0;
  std::size_t row_start_ = 0;
};

Json to_json(const Scalar& scalar) {
  const auto* real = std::get_if<double>(&scalar);
  if (real != nullptr && std::isinf(*real)) return *real > 0 ? "inf" : "-inf";
  return std::visit([](const auto& value) { return Json(value); }, scalar);
}

std::string direction_of(const catalogue::Entry& entry) {
  const bool mixed = entry.outputs.front().rounding != entry.outputs.back().rounding;
  return mixed ? "both" : entry.outputs.front().rounding == Rounding::up ? "up" : "down";
}

}  // namespace

Request parse_request(std::string_view line) {
  RequestReader reader;
  Json::sax_parse(line, &reader);
  return std::move(reader.request);
}

std::string reply_json(const Reply& reply) {
  Json object;
  for (std::size_t i = 0; i < reply.values.size(); ++i) {
    object[std::string(reply.entry->outputs[i].name)] = to_json(reply.values[i]);
  }
  for (const Scalar& element : reply.witness) {
    object[std::string(solver_of(*reply.entry)->witness)].push_back(to_json(element));
  }
  return object.dump();
}

std::string error_json(std::string_view message) {
  return Json{{"error", message}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string catalogue_json() {
  Json functions = Json::array();
  for (const catalogue::Entry& entry : catalogue::entries()) {
    functions.push_back({{"name", entry.name},
                         {"parameters", parameter_names(entry)},
                         {"direction", direction_of(entry)},
                         {"formula", entry.formula},
                         {"page", entry.page},
                         {"theorem", entry.theorem.empty() ? Json() : Json(entry.theorem)}});
  }
  return functions.dump(1);
}

std::string comparison_json(const Comparison& comparison) {
  Json rows = Json::array();
  for (const auto& [entry, value, error, hypotheses] : comparison.candidates) {
    rows.push_back({{"function", entry->name},
                    {value ? "value" : "error", to_json(value.value_or(error))},
                    {"hypotheses", hypotheses}});
  }
  return rows.dump();
}

}  // namespace tailbound::cli
