// Splits a cell into sign, significand and exponent, without rounding.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace tailbound::cli {

constexpr int max_cell_characters = 1000;
constexpr int max_cell_exponent = 1000;

inline constexpr auto powers_of_ten = [] {
  std::array<std::uint64_t, 20> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
  return powers;
}();

/// significand 10^exponent, unless the significand is too long for 64 bits.
struct Written {
  bool negative = false;
  bool fits = true;
  std::uint64_t significand = 0;
  int exponent = 0;
};

/// [sign] digits [point digits] [e [sign] digits]
class Scanner {
 public:
  explicit Scanner(std::string_view text) : next_(text.data()), end_(next_ + text.size()) {}

  std::optional<Written> decimal(char point) {
    Written number{.negative = minus()};
    const std::size_t whole_digits = digits(number.significand, number.fits);
    std::uint64_t fraction = 0;
    const std::size_t places = take(point) ? digits(fraction, number.fits) : 0;
    if (whole_digits + places == 0) return std::nullopt;
    if (number.significand != 0) {
      number.fits = number.fits && places < powers_of_ten.size() &&
                    !__builtin_mul_overflow(number.significand, powers_of_ten[places], &number.significand);
    }
    number.fits = number.fits && !__builtin_add_overflow(number.significand, fraction, &number.significand);
    number.exponent = -static_cast<int>(places);
    if (take('e') || take('E')) {
      const bool negative = minus();
      std::uint64_t power = 0;
      bool fits = true;
      if (digits(power, fits) == 0) return std::nullopt;
      if (!fits || power > max_cell_exponent)
        throw std::domain_error("the exponent is beyond the limit of 1000");
      number.exponent += negative ? -static_cast<int>(power) : static_cast<int>(power);
    }
    return next_ == end_ ? std::optional(number) : std::nullopt;
  }

 private:
  bool take(char letter) {
    if (next_ == end_ || *next_ != letter) return false;
    ++next_;
    return true;
  }
  bool minus() { return !take('+') && take('-'); }

  std::size_t digits(std::uint64_t& value, bool& fits) {
    const auto [stop, error] = std::from_chars(next_, end_, value);
    fits = fits && error != std::errc::result_out_of_range;
    return static_cast<std::size_t>(stop - std::exchange(next_, stop));
  }

  const char* next_;
  const char* end_;
};

}  // namespace tailbound::cli
