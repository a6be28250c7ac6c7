// A request by name, from a line of JSON or from flags, and its answer.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <vector>

#include "field.hpp"

namespace tailbound::cli {

using Request = std::vector<Field>;

struct Reply {
  const catalogue::Entry* entry;
  /// One an output. Text is a decimal.
  std::vector<Scalar> values;
  /// A solver's feasible point.
  std::vector<Scalar> witness{};
};

/// Null if there is none.
const Field* find_field(const Request& request, std::string_view name);

/// As a request gives them. `log_delta` may stand in place of `delta`.
std::vector<std::string> parameter_names(const catalogue::Entry& entry);

/// Throws std::domain_error for a bad request.
Reply answer(const Request& request);
/// The same for an entry that the request does not name. `prefix` gives its first parameters.
Reply answer(const catalogue::Entry& entry, const Request& request,
             std::span<const catalogue::Argument> prefix = {});
void answer_batch(const catalogue::Entry& entry, const Request& request,
                  std::span<const catalogue::Argument> prefix, const catalogue::Destinations& destinations,
                  std::size_t size);

}  // namespace tailbound::cli
