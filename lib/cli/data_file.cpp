#include "data_file.hpp"

#include <algorithm>
#include <iostream>
#include <tailbound/mean.hpp>

#include "column.hpp"
#include "data/unit_scale.hpp"
#include "decimals.hpp"
#include "number/text.hpp"
#include "streams/unlisted.hpp"

namespace tailbound::cli {
namespace {

using catalogue::Entry;

Side side_of(const Entry& entry) {
  return entry.outputs.size() == 2                   ? Side::both
         : entry.outputs[0].rounding == Rounding::up ? Side::upper
                                                     : Side::lower;
}

class FileQuery {
 public:
  /// The flags have been checked.
  FileQuery(const Entry& entry, const Flags& flags, const DataFile& file)
      : entry_(entry),
        file_(file),
        request_(request_of(entry, flags)),
        method_(static_cast<Method>(choice_of(*find_field(request_, "method"), entry.parameters[0]))),
        range_{to_rational(Number{text("low")}), to_rational(Number{text("high")})},
        decimals_(range_, file.decimal_comma ? ',' : '.', method_ == Method::clopper_pearson) {}

  Reply run() {
    return needs_only_moments(method_) ? from_totals()
           : has("digits")             ? from_exact_values()
                                       : from_unit_values();
  }
  [[nodiscard]] std::int64_t count() const { return count_; }

 private:
  Reply from_totals() {
    read([&](std::string_view cell) { decimals_.add_to_totals(cell); });
    const core::Totals totals = decimals_.totals();
    request_.push_back({"n", totals.count});
    request_.push_back({"sum", totals.sum.str()});
    request_.push_back({"sum_of_squares", totals.squares.str()});
    return answer(core::summary_entry(side_of(entry_)), request_);
  }

  Reply from_exact_values() {
    Field data{.name = "data", .depth = 1};
    read([&](std::string_view cell) { data.elements.add(decimals_.checked_text(cell)); });
    request_.push_back(std::move(data));
    return answer(request_);
  }

  /// Moving every value by at most some error moves the limits of dkw by no more. The limits of betting
  /// allow for the rescaling already, but widening them does no harm.
  Reply from_unit_values() {
    std::vector<double> values;
    read([&](std::string_view cell) { values.push_back(decimals_.to_unit(cell)); });
    const auto delta =
        has("delta") ? Exact<Delta>{Number{text("delta")}} : Exact<Delta>::from_log(text("log_delta"));
    const Data data{values};
    const detail::Row<Method, Data, Range, Delta> row(
        detail::no_prefix, detail::Given<Method>(method_), detail::Given<Data>(data),
        detail::Given<Range>(Range{0, 1}), detail::Given<Delta, Exact>(delta));
    const catalogue::Answer limits = evaluate(entry_, row);
    Reply reply{&entry_, {}};
    for (std::size_t i = 0; i < entry_.outputs.size(); ++i) {
      const Rounding rounding = entry_.outputs[i].rounding;
      const Rational share =
          Rational(limits.at(i).real) +
          Rational(rounding == Rounding::up ? core::rescaling_error : -core::rescaling_error);
      const Rational limit = range_.low + (range_.high - range_.low) * share;
      reply.values.emplace_back(core::to_double(std::clamp(limit, range_.low, range_.high), rounding));
    }
    return reply;
  }

  template <class Take>
  void read(const Take& take) {
    const ColumnReport report = read_column(file_.path, file_.column, [&](std::string_view cell) {
      try {
        take(cell);
      } catch (const NotANumber& error) {
        if (count_ > 0) throw;
        throw NotANumber(error.what() + std::string(file_.column.empty()
                                                        ? "; if this is a table, name a column with --column"
                                                        : "; if the row holds units, delete it"));
      }
      ++count_;
    });
    for (const std::string& note : report.notes) std::cerr << "note: " << note << '\n';
  }

  [[nodiscard]] bool has(std::string_view name) const { return find_field(request_, name) != nullptr; }
  [[nodiscard]] const std::string& text(std::string_view name) const {
    return std::get<std::string>(find_field(request_, name)->value);
  }

  const Entry& entry_;
  const DataFile& file_;
  Request request_;
  Method method_;
  core::ExactRange range_;
  Decimals decimals_;
  std::int64_t count_ = 0;
};

/// A call on one value finds every fault in the flags, before a long file is read.
void check_flags(const Entry& entry, Flags flags) {
  if (!flags["data"].empty())
    throw std::domain_error("data and file are both given, but one stands in place of the other");
  flags["data"] = {flags["low"].empty() ? "0" : flags["low"].front()};
  // A malformed end is not the fault of the data.
  exact_number(flags["data"].front(), "low");
  answer(request_of(entry, flags));
}

}  // namespace

Reply answer_from_file(const Entry& entry, Flags& flags, const DataFile& file) {
  check_flags(entry, flags);
  FileQuery query(entry, flags, file);
  Reply reply = query.run();
  flags["data"] = {"the " + std::to_string(query.count()) + " values"};
  return reply;
}

}  // namespace tailbound::cli
