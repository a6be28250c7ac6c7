// Requests, as a line of JSON against a second parser, and as flags.
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>
#include <tailbound/rational.hpp>

#include "batch.hpp"
#include "compare.hpp"
#include "flags.hpp"
#include "json_reader.hpp"
#include "support/inputs.hpp"
#include "target.hpp"

namespace tailbound::fuzz {
namespace {

using Json = nlohmann::json;

/// Thousands of digits take seconds, in which a fuzzer would learn nothing about the readers.
bool asks_for_many_digits(const cli::Request& request) {
  const cli::Field* field = cli::find_field(request, "digits");
  std::int64_t digits = 0;
  return field != nullptr && !refusal_by([&] { digits = cli::integer_of(*field); }) && 40 < digits &&
         digits <= Digits::max;
}

bool is_scalar(const Json& value) { return value.is_number() || value.is_string(); }

bool is_row(const Json& value) {
  return value.is_array() && std::all_of(value.begin(), value.end(), is_scalar);
}

bool is_field(const Json& value) {
  const auto is_like_first = [&](const Json& row) {
    return is_row(row) && !row.empty() && row.size() == value.front().size();
  };
  return is_scalar(value) || is_row(value) ||
         (value.is_array() && std::all_of(value.begin(), value.end(), is_like_first));
}

/// The second parser rounds an integer that is beyond 64 bits.
bool is_same(const cli::Scalar& ours, const Json& theirs) {
  if (const auto* text = std::get_if<std::string>(&ours))
    return theirs.is_string() ? theirs == *text : Json::parse(*text) == theirs;
  if (const auto* real = std::get_if<double>(&ours)) return theirs.is_number_float() && theirs == *real;
  return theirs.is_number_integer() && theirs == std::get<std::int64_t>(ours);
}

void compare_fields(const cli::Field& ours, const Json& theirs) {
  require(is_field(theirs), "the field has a shape that is allowed");
  if (ours.depth == 0) return require(is_same(ours.value, theirs), "both parsers read one value");
  require(theirs.is_array() && ours.elements.size() == theirs.size() * ours.columns, "both read one length");
  for (std::size_t i = 0; i < ours.elements.size() && ours.elements.are_doubles(); ++i) {
    require((ours.depth == 1 ? theirs.at(i) : theirs.at(i / ours.columns).at(i % ours.columns)) ==
                ours.elements.doubles()[i],
            "both read the same elements");
  }
}

bool has_endless_exponent(std::string_view line) {
  constexpr std::size_t too_many_digits = 19;
  for (std::size_t at = 0; (at = line.find_first_of("eE", at)) != std::string_view::npos;) {
    ++at;
    if (std::min(line.find_first_not_of("+-0123456789", at), line.size()) - at >= too_many_digits)
      return true;
  }
  return false;
}

bool check_json(std::string_view line) {
  int keys = 0;
  const auto count_keys = [&](int /*depth*/, Json::parse_event_t event, Json& /*parsed*/) {
    keys += event == Json::parse_event_t::key ? 1 : 0;
    return true;
  };
  const Json theirs = Json::parse(line, count_keys, false);
  cli::Request ours;
  const auto refusal = refusal_by([&] { ours = cli::parse_request(line); });
  if (refusal) {
    // The second parser takes a zero byte for the end, the last of two fields with one name, and an exponent
    // of any length.
    require(!theirs.is_object() || !std::all_of(theirs.begin(), theirs.end(), is_field) || keys > 64 ||
                keys != std::ssize(theirs) || line.find('\0') != std::string_view::npos ||
                has_endless_exponent(line),
            "this refusal has a cause: " + *refusal);
  } else if (theirs.is_discarded()) {
    require(line.size() > 308, "the line is JSON, or has an integer that overflows the second parser");
  } else {
    require(theirs.size() == ours.size(), "both parsers read as many fields");
    for (const cli::Field& field : ours) compare_fields(field, theirs.at(field.name));
  }
  if (asks_for_many_digits(ours)) return false;
  const Json reply = Json::parse(cli::reply_to(line));
  require(reply.is_object() && !reply.empty() && std::all_of(reply.begin(), reply.end(), is_field),
          "the reply holds results or an error");
  return !reply.contains("error");
}

std::vector<std::string> json_seeds() {
  std::vector<std::string> lines{
      R"({"function": "markov.tail", "mean": "1/3", "threshold": 100000000000000000000001, "digits": 30})",
      R"({"function":"maximum.radius","sigma":"2^-128","count":1e3,"log_delta":-1E+2})",
      R"({"function": "subgaussian.dependent_sum", "sigmas": ["0.1", 2, 9007199254740993, -0.0]})",
      "\xEF\xBB\xBF"
      R"({"function": "m\u0061rkov.tail\ud83d\ude00", "mean": [[null], {"a": true}], "threshold": NaN} 1)"};
  for (const catalogue::Entry& entry : catalogue::entries()) {
    lines.push_back(testing::request_text(
        entry, draw(entry, testing::Spread::ordinary, testing::seeded_chance(1)).words));
  }
  return lines;
}

void check_printed(const cli::Reply& reply, const cli::Flags& given) {
  std::stringstream printed;
  cli::print_reply(printed, reply, given);
  for (std::size_t i = 0; i < reply.values.size(); ++i) {
    std::string word;
    printed >> word;
    const auto* real = std::get_if<double>(&reply.values[i]);
    if (real == nullptr || std::isinf(*real)) continue;
    const Rational excess = to_rational(Number(word)) - to_rational(Number::of_double(*real));
    require(reply.entry->outputs[i].rounding == Rounding::up ? excess >= 0 : excess <= 0,
            "the digits are safe");
  }
}

/// The words of a command line, once CLI11 has sorted them by flag.
bool check_flags(std::string_view input) {
  std::istringstream words{std::string(input)};
  std::string command;
  words >> command;
  cli::Flags given;
  std::string flag;
  for (std::string word; words >> word;) {
    if (word.starts_with("--")) {
      flag = word.substr(2);
    } else {
      given[flag].push_back(word);
    }
  }
  return !refusal_by([&] {
    if (command == "compare") {
      std::ostringstream table;
      cli::print_comparison(table, cli::compare(given));
      return require(table.str().find("chebyshev") != std::string::npos, "every fact gives a variance");
    }
    const cli::Request request = cli::request_of(catalogue::find(command), given);
    if (!asks_for_many_digits(request)) check_printed(cli::answer(request), given);
  });
}

std::string words_of(const Json& value) {
  if (!value.is_array()) return value.is_string() ? value.get<std::string>() : value.dump();
  std::string words;
  for (const Json& item : value) words += (words.empty() ? "" : item.is_array() ? " " : ",") + words_of(item);
  return words;
}

std::vector<std::string> flag_seeds() {
  std::vector<std::string> lines{"compare --low 0 --high 1 --p 1/10 --n 1e3 --log_delta -3 --side upper",
                                 "compare --variance 2^-3 --sigma 2 --epsilon 0.1 --delta 0.05 --events 20"};
  for (const std::string& line : json_seeds()) {
    const Json request = Json::parse(line, nullptr, false);
    if (request.is_discarded()) continue;
    std::string words = words_of(request.at("function"));
    for (const auto& field : request.items()) {
      if (field.key() != "function") words += " --" + field.key() + " " + words_of(field.value());
    }
    lines.push_back(words);
  }
  return lines;
}

}  // namespace

const Target json{"json", json_seeds, check_json};
const Target flags{"flags", flag_seeds, check_flags};

}  // namespace tailbound::fuzz
