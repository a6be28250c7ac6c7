// One named value of a request, before it meets a parameter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace tailbound::cli {

/// Text is a name or an exact number.
using Scalar = std::variant<double, std::int64_t, std::string>;

/// Whether the integer can stand as a double, and so take the fast path.
constexpr bool fits_double(std::int64_t integer) {
  constexpr std::int64_t exact_range = std::int64_t{1} << 53;
  return -exact_range <= integer && integer <= exact_range;
}

/// The double that a scalar is, if it is meant as one or is an integer that fits one.
std::optional<double> as_double(const Scalar& scalar);

/// The numbers of a list, row after row. Doubles take no more room than in an array.
class Elements {
 public:
  void add(Scalar element);

  [[nodiscard]] std::size_t size() const { return doubles_.size(); }
  [[nodiscard]] bool are_doubles() const { return texts_.empty(); }
  [[nodiscard]] const double* doubles() const { return doubles_.data(); }
  /// Throws std::domain_error, with the list's name, if one is no number or their powers are too large.
  [[nodiscard]] std::vector<Number> exact(const std::string& name) const;

 private:
  /// With 0 in the place of each text.
  std::vector<double> doubles_;
  std::vector<std::pair<std::size_t, std::string>> texts_;
};

struct Field {
  std::string name;
  Scalar value{};
  /// 0 for one value, 1 for a list, 2 for a list of rows.
  int depth = 0;
  Elements elements{};
  std::size_t columns = 1;
  /// In place of those: raw values that the caller keeps, for a list or for each element of a batch.
  struct View {
    const void* data;
    std::size_t size;
  };
  std::optional<View> view{};
};

/// For a message.
std::string shown(const Scalar& scalar);

/// Each throws std::domain_error, with the name, for anything else.
const Scalar& single(const Field& field);
Number exact_number(const Scalar& scalar, std::string_view name);
std::int64_t integer_of(const Field& field);
std::int64_t choice_of(const Field& field, const catalogue::Parameter& parameter);

}  // namespace tailbound::cli
