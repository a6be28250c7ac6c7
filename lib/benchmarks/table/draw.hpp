// Draws the arguments of one call in one spread.
#pragma once

#include <cstdint>
#include <list>
#include <span>
#include <string_view>
#include <tailbound/catalogue.hpp>
#include <utility>
#include <vector>

#include "support/inputs.hpp"

namespace tailbound::benchmarks {

enum class Spread {
  ordinary,
  /// n from 1e18 to 2e18, with deviations to match.
  huge,
  /// Probabilities and deltas near 1e-300.
  deep,
  /// Probabilities and deltas below exp(-1000).
  beyond,
};

/// Each call starts from its parameters' typical ranges, which a rule then overrides by name.
class Draw {
 public:
  Draw(const catalogue::Entry& entry, Spread spread, Side side);

  /// Starts a call. Its lists stay those of the one before.
  void next();
  [[nodiscard]] const std::vector<catalogue::Word>& words() const { return words_; }
  [[nodiscard]] const catalogue::Entry& entry() const { return entry_; }
  [[nodiscard]] bool is(Spread spread) const { return spread_ == spread; }
  [[nodiscard]] bool is_deep() const { return is(Spread::deep) || is(Spread::beyond); }
  /// Whether the spread has changed anything that was drawn.
  [[nodiscard]] bool felt_spread() const { return felt_spread_; }

  double between(double least, double most);
  double log_between(double least, double most);
  /// A number of terms: in this range, unless the spread is huge.
  double size(double least = 100, double most = 1e6);
  /// As `size`, but enough terms for a mean to stray by `score` standard errors.
  double room(double least = 100, double most = 1e6);
  /// Standard errors: from 0.1 to 5, unless the spread is deep.
  double score();
  /// score^2 / 2, about the logarithm of one over the tail.
  double depth();
  /// exp(depth), short of overflow.
  double odds();

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] double get(std::string_view name) const;
  [[nodiscard]] std::span<const double> list(std::string_view name) const;
  /// ln(1 / delta), in whichever form delta was drawn.
  [[nodiscard]] double log_inverse_delta() const;
  void set(std::string_view name, double value);
  void choose(std::string_view name, std::string_view choice);
  /// Only the first call's list is kept.
  void share_list(std::string_view name, std::vector<double> values);
  [[nodiscard]] bool is_first() const { return calls_ == 1; }

 private:
  /// The parameter, or null, and its first word.
  [[nodiscard]] std::pair<const catalogue::Parameter*, std::size_t> find(std::string_view name) const;
  void draw_delta();

  const catalogue::Entry& entry_;
  Spread spread_;
  Side side_;
  testing::Chance chance_ = testing::seeded_chance(7);
  testing::Inputs shared_;
  std::vector<catalogue::Word> words_;
  std::size_t calls_ = 0;
  bool felt_spread_ = false;
};

}  // namespace tailbound::benchmarks
