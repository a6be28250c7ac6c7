// The summary and the confidence sequences.
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>

#include <tailbound/mean.hpp>
#include <tailbound/rational.hpp>
#include <tailbound/sequences.hpp>

#include "bindings.hpp"

namespace tailbound::python {
namespace {

using namespace nb::literals;
using Optional = std::optional<double>;

Number number_of(nb::handle value, const char* name) {
  return cli::exact_number(scalar_of(value, name), name);
}

nb::object fraction_of(const Number& number) {
  return helper("fractions", "Fraction")(to_rational(number).str());
}

Exact<Range> range_of(nb::handle low, nb::handle high) {
  return Exact<Range>{number_of(low, "low"), number_of(high, "high")};
}

Exact<Delta> exact_delta(nb::handle delta, nb::handle log_delta) {
  require_one_delta(!delta.is_none(), !log_delta.is_none());
  return delta.is_none() ? Exact<Delta>::from_log(number_of(log_delta, "log_delta"))
                         : Exact<Delta>{number_of(delta, "delta")};
}

Method method_of(const std::string& name) {
  return static_cast<Method>(
      cli::choice_of({"method", name}, catalogue::find("mean.interval").parameters.front()));
}

void add_to_summary(Summary& summary, nb::handle values) {
  if (PyFloat_Check(values.ptr())) return summary.add(nb::cast<double>(values));
  const nb::object flat = helper("tailbound._calls", "doubles")("data", values);
  const auto array = nb::cast<nb::ndarray<const double, nb::c_contig, nb::device::cpu>>(flat, false);
  summary.add({array.data(), array.size()});
}

template <class Limit>
void bind_limit(nb::class_<Summary>& type, const char* name, const std::string& result, Limit limit) {
  const std::string signature = "def " + std::string(name) +
                                "(self, *, method: str, delta: object = None, log_delta: object = None) -> " +
                                result;
  type.def(
      name,
      [limit](const Summary& summary, const std::string& method, nb::handle delta, nb::handle log_delta) {
        const auto found = (summary.*limit)(method_of(method), exact_delta(delta, log_delta));
        if constexpr (requires { found.value(); }) {
          return found.value();
        } else {
          return to_python(found);
        }
      },
      nb::kw_only(), "method"_a, "delta"_a = nb::none(), "log_delta"_a = nb::none(),
      nb::sig(signature.c_str()),
      "As the function of this name in tailbound.mean, for every method but dkw and betting.");
}

void bind_summary(nb::module_& module) {
  nb::class_<Summary> type(
      module, "Summary",
      "The exact count, sum and sum of squares of values in [low, high]. It can be merged and pickled.");
  type.def(
          "__init__",
          [](Summary* self, nb::handle low, nb::handle high) { new (self) Summary(range_of(low, high)); },
          nb::kw_only(), "low"_a, "high"_a)
      .def("add", add_to_summary, "values"_a,
           "Adds a float or an array of them. A call that raises changes nothing.")
      .def("merge", &Summary::merge, "other"_a)
      .def_prop_ro("count", &Summary::count)
      .def("__getstate__",
           [](const Summary& summary) {
             return std::tuple{fraction_of(summary.low()), fraction_of(summary.high()), summary.count(),
                               fraction_of(summary.sum()), fraction_of(summary.sum_of_squares())};
           })
      .def("__setstate__",
           [](Summary& self,
              const std::tuple<nb::object, nb::object, std::int64_t, nb::object, nb::object>& state) {
             const auto& [low, high, count, sum, squares] = state;
             new (&self) Summary(range_of(low, high), Samples{count}, number_of(sum, "sum"),
                                 number_of(squares, "sum_of_squares"));
           });
  bind_limit(type, "upper_limit", "float", &Summary::upper_limit);
  bind_limit(type, "lower_limit", "float", &Summary::lower_limit);
  bind_limit(type, "interval", "tailbound._results.Interval[float]", &Summary::interval);
}

template <class Sequence>
nb::class_<Sequence> bind_sequence(nb::module_& module, const char* name, const char* docstring) {
  return nb::class_<Sequence>(module, name, docstring)
      .def("add", &Sequence::add, "value"_a, "A call that raises changes nothing.")
      .def_prop_ro("count", &Sequence::count)
      .def(
          "interval", [](Sequence& sequence) { return to_python(sequence.interval()); },
          nb::sig("def interval(self) -> tailbound._results.Interval[float]"),
          "With probability at least 1 - delta, every interval that this ever returns holds the mean.");
}

template <class Sequence>
void bind_bounded_sequence(nb::module_& module, const char* name, const char* docstring) {
  bind_sequence<Sequence>(module, name, docstring)
      .def(
          "__init__",
          [](Sequence* self, double low, double high, Optional delta, Optional log_delta) {
            new (self) Sequence(Range{low, high}, delta_of(delta, log_delta));
          },
          nb::kw_only(), "low"_a, "high"_a, "delta"_a = nb::none(), "log_delta"_a = nb::none());
}

}  // namespace

void bind_data(nb::module_& module) {
  bind_summary(module);
  bind_bounded_sequence<EmpiricalBernsteinSequence>(
      module, "EmpiricalBernsteinSequence",
      "A confidence sequence for values in [low, high] that adapts to their variance.");
  bind_bounded_sequence<BettingSequence>(
      module, "BettingSequence",
      "A confidence sequence for values in [low, high] that adapts to their law, and never widens.");
  bind_sequence<NormalMixtureSequence>(module, "NormalMixtureSequence",
                                       "A confidence sequence for values in [low, high], or "
                                       "sigma-subgaussian ones, that is narrowest near tuned_for values.")
      .def(
          "__init__",
          [](NormalMixtureSequence* self, double low, double high, std::int64_t tuned_for, Optional delta,
             Optional log_delta) {
            new (self)
                NormalMixtureSequence(Range{low, high}, delta_of(delta, log_delta), Samples{tuned_for});
          },
          nb::kw_only(), "low"_a, "high"_a, "tuned_for"_a, "delta"_a = nb::none(), "log_delta"_a = nb::none())
      .def(
          "__init__",
          [](NormalMixtureSequence* self, double sigma, std::int64_t tuned_for, Optional delta,
             Optional log_delta) {
            new (self) NormalMixtureSequence(Sigma{sigma}, delta_of(delta, log_delta), Samples{tuned_for});
          },
          nb::kw_only(), "sigma"_a, "tuned_for"_a, "delta"_a = nb::none(), "log_delta"_a = nb::none());
}

}  // namespace tailbound::python
