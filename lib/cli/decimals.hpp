// Takes the decimals of a file exactly as they are written, at the speed of integer arithmetic.
#pragma once

#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tailbound/number.hpp>
#include <vector>

#include "data/totals.hpp"

namespace tailbound::cli {

struct NotANumber : std::domain_error {
  using std::domain_error::domain_error;
};

/// Each call throws std::domain_error for a cell that is not a decimal in the range.
class Decimals {
 public:
  /// With `ends_only`, every value must be one of the range's ends.
  Decimals(core::ExactRange range, char point, bool ends_only);
  ~Decimals();

  /// The cell is not empty.
  void add_to_totals(std::string_view cell);
  [[nodiscard]] core::Totals totals() const;
  /// The cell's place in the range, within core::rescaling_error.
  double to_unit(std::string_view cell);
  /// The cell as a Number reads it.
  std::string checked_text(std::string_view cell);

 private:
  struct Decade;
  struct Value;

  Value read(std::string_view cell);
  Decade& decade(int exponent);
  /// Returns whether the value is allowed.
  bool read_long(std::string_view cell, const Decade& decade);
  [[nodiscard]] double long_to_unit(const Decade& decade) const;
  [[noreturn]] void refuse_value(std::string_view cell) const;

  core::ExactRange range_;
  char point_;
  bool ends_only_;
  /// By exponent, made when first needed.
  std::vector<std::unique_ptr<Decade>> decades_;
  std::array<std::int64_t, 10> digit_counts_{};
  std::int64_t longer_cells_ = 0;
  /// Kept from one cell to the next, with its memory.
  core::Integer long_multiple_;
};

}  // namespace tailbound::cli
