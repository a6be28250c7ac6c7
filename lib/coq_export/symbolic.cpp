#include "symbolic.hpp"

#include <cmath>
#include <cstdint>
#include <exception>
#include <map>
#include <sstream>
#include <utility>

namespace tailbound::symbolic {
namespace {

using Node = std::pair<std::string, std::vector<Term>>;

struct Recording {
  std::vector<Node> nodes;
  std::map<Node, Term> terms;
  std::map<Term, bool> decisions;
};

Recording& recording() {
  static Recording only;
  return only;
}

struct Undecided : std::exception {
  Term condition;
  explicit Undecided(Term asked) : condition(asked) {}
};

/// Breaks a line at spaces.
std::string wrapped(const std::string& line) {
  constexpr std::size_t columns = 108;
  std::istringstream words(line);
  std::string text;
  std::string current = " ";
  for (std::string word; words >> word; current += " " + word) {
    if (current.size() + word.size() >= columns) text += std::exchange(current, "   ") + "\n";
  }
  return text + current;
}

class Printer {
 public:
  /// A term gets a `let` only if its uses have been counted, and there are several.
  void count_uses(Term of) {
    if (uses_[of]++ > 0) return;
    for (const Term operand : recording().nodes[of.index].second) count_uses(operand);
  }

  std::string expand(Term of) {
    const auto& [pattern, operands] = recording().nodes[of.index];
    std::istringstream words(pattern);
    std::string text;
    auto next = operands.begin();
    for (std::string word; words >> word;)
      text += (text.empty() ? "" : " ") + (word == "_" ? operand(*next++) : word);
    return text;
  }

  [[nodiscard]] const std::string& lets() const { return lets_; }

 private:
  std::string operand(Term of) {
    if (const auto named = names_.find(of); named != names_.end()) return named->second;
    const std::string text = expand(of);
    if (uses_[of] <= 1 || recording().nodes[of.index].second.empty())
      return text.find(' ') == std::string::npos ? text : "(" + text + ")";
    std::string name = "t" + std::to_string(names_.size() + 1);
    lets_ += wrapped("let " + name + " := " + text + " in") + "\n";
    names_[of] = name;
    return name;
  }

  std::map<Term, int> uses_;
  std::map<Term, std::string> names_;
  std::string lets_;
};

}  // namespace

Term term(const std::string& pattern, const std::vector<Term>& operands) {
  Recording& all = recording();
  const auto [found, is_new] = all.terms.try_emplace({pattern, operands}, Term{all.nodes.size()});
  if (is_new) all.nodes.push_back(found->first);
  return found->second;
}

Term literal(double value) {
  if (std::isnan(value)) return term("not_a_number");
  if (std::isinf(value)) return term(value > 0 ? "infinite" : "minus_infinite");
  if (value == 0) return term(std::signbit(value) ? "negate zero" : "zero");
  int exponent = 0;
  auto mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(value, &exponent), 53));
  for (exponent -= 53; mantissa % 2 == 0; mantissa /= 2) ++exponent;
  const auto number = [](std::int64_t n) {
    return n < 0 ? "(" + std::to_string(n) + ")" : std::to_string(n);
  };
  return term("lit " + number(mantissa) + " " + number(exponent));
}

bool decide(Term condition) {
  const auto found = recording().decisions.find(condition);
  if (found == recording().decisions.end()) throw Undecided(condition);
  return found->second;
}

Term every_path(const std::function<Term()>& code) {
  try {
    return code();
  } catch (const Undecided& fork) {
    const auto given = [&](bool answer) {
      recording().decisions[fork.condition] = answer;
      const Term result = every_path(code);
      recording().decisions.erase(fork.condition);
      return result;
    };
    const Term if_true = given(true);
    const Term if_false = given(false);
    return if_true == if_false ? if_true : term("if _ then _ else _", {fork.condition, if_true, if_false});
  }
}

std::string text_of(Term body) { return Printer().expand(body); }

std::string definition(const std::string& head, Term body) {
  Printer printer;
  printer.count_uses(body);
  const std::string result = wrapped(printer.expand(body));
  return "\nDefinition " + head + " :=\n" + printer.lets() + result + ".\n";
}

}  // namespace tailbound::symbolic
