// A request by name, from a line of JSON or from flags, and its answer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <variant>
#include <vector>

namespace tailbound::cli {

/// Text is a name or an exact number.
using Scalar = std::variant<double, std::int64_t, std::string>;

struct Field {
  std::string name;
  std::vector<Scalar> items{};
  /// 0 for one value, 1 for a list, 2 for a list of rows.
  int depth = 0;
  std::size_t columns = 1;
  /// In place of the items: raw values that the caller keeps, for a list or for each element of a batch.
  struct View {
    const void* data;
    std::size_t size;
  };
  std::optional<View> view{};
};

using Request = std::vector<Field>;

struct Reply {
  const catalogue::Entry* entry;
  /// One an output. Text is a decimal.
  std::vector<Scalar> values;
  /// A solver's feasible point.
  std::vector<Scalar> witness{};
};

/// Each throws std::domain_error, with the name, for anything else.
Number exact_number(const Scalar& scalar, std::string_view name);
std::int64_t integer_of(const Field& field);
std::int64_t choice_of(const Field& field, const catalogue::Parameter& parameter);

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
