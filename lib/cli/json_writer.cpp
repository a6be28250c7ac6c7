#include "json_writer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <tailbound/solver.hpp>

namespace tailbound::cli {
namespace {

using Json = nlohmann::ordered_json;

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
