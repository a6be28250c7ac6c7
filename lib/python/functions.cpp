// The catalogue's entries, and their calls on arguments that _calls.py has prepared.
#include "functions.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <tailbound/solver.hpp>

#include "bindings.hpp"
#include "builtin.hpp"

namespace tailbound::python {
namespace {

using catalogue::Entry;
using catalogue::Parameter;
using Array = nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu>;

/// `value` is as _calls.py leaves it: a scalar, a list of scalars or of rows, or an array of float64 or
/// int64.
cli::Field field_of(const std::string& name, nb::handle value) {
  cli::Field field{name};
  if (nb::isinstance<nb::list>(value)) {
    field.depth = 1;
    for (const nb::handle item : value) {
      if (!nb::isinstance<nb::list>(item)) {
        field.elements.add(nb::cast<cli::Scalar>(item));
        continue;
      }
      field.depth = 2;
      field.columns = nb::len(item);
      for (const nb::handle element : item) field.elements.add(nb::cast<cli::Scalar>(element));
    }
  } else if (nb::ndarray_check(value)) {
    const auto array = nb::cast<Array>(value, false);
    field.depth = static_cast<int>(array.ndim());
    field.columns = array.ndim() == 2 ? array.shape(1) : 1;
    field.view = {array.data(), array.size()};
  } else {
    field.value = nb::cast<cli::Scalar>(value);
  }
  return field;
}

cli::Request request_of(const nb::dict& arguments) {
  cli::Request request;
  for (const auto [name, value] : arguments) request.push_back(field_of(nb::cast<std::string>(name), value));
  return request;
}

std::tuple<std::vector<cli::Scalar>, std::vector<cli::Scalar>> evaluate_once(const Callee& callee,
                                                                             const nb::dict& arguments) {
  const cli::Request request = request_of(arguments);
  const nb::gil_scoped_release released;
  cli::Reply reply = cli::answer(*callee.entry, request, callee.prefix);
  return {std::move(reply.values), std::move(reply.witness)};
}

void evaluate_batch(const Callee& callee, const nb::dict& arguments,
                    const std::vector<nb::ndarray<nb::c_contig, nb::device::cpu>>& outputs) {
  const cli::Request request = request_of(arguments);
  const catalogue::Destinations destinations{outputs.front().data(), outputs.back().data()};
  const nb::gil_scoped_release released;
  cli::answer_batch(*callee.entry, request, callee.prefix, destinations, outputs.front().size());
}

/// (name, kind, allowed values, choices) of each keyword.
auto parameters_of(const Callee& callee) {
  constexpr std::array kinds{"real", "count", "delta", "events", "choice", "list", "matrix"};
  std::vector<std::tuple<std::string_view, std::string_view, std::string, std::vector<std::string_view>>>
      rows;
  for (const Parameter& parameter : callee.entry->parameters.subspan(callee.prefix.size())) {
    rows.emplace_back(parameter.name, kinds.at(static_cast<std::size_t>(parameter.kind)),
                      allowed_values(parameter),
                      std::vector(parameter.choices.begin(), parameter.choices.end()));
    if (parameter.with_events)
      rows.emplace_back("events", "events", "an integer >= 1", std::vector<std::string_view>());
  }
  return rows;
}

/// (name, is an integer, is rounded up) of each result.
auto outputs_of(const Callee& callee) {
  std::vector<std::tuple<std::string_view, bool, bool>> rows;
  for (const catalogue::Output& output : callee.entry->outputs) {
    rows.emplace_back(output.name, output.scale == catalogue::Scale::integer,
                      output.rounding == Rounding::up);
  }
  return rows;
}

}  // namespace

void bind_functions(nb::module_& module) {
  // The built-in functions keep their entries until the process ends.
  nb::set_leak_warnings(false);
  nb::class_<Callee>(module, "Entry")
      .def_prop_ro("name", [](const Callee& callee) { return callee.entry->name; })
      .def_prop_ro("formula", [](const Callee& callee) { return callee.entry->formula; })
      .def_prop_ro("sentence", [](const Callee& callee) { return sentence(*callee.entry); })
      .def_prop_ro("requirement", [](const Callee& callee) { return callee.entry->requirement; })
      .def_prop_ro("page", [](const Callee& callee) { return callee.entry->page; })
      .def_prop_ro("is_solver", [](const Callee& callee) { return solver_of(*callee.entry) != nullptr; })
      .def_prop_ro("parameters", parameters_of)
      .def_prop_ro("outputs", outputs_of)
      .def("evaluate", evaluate_once,
           nb::sig("def evaluate(self, arguments: dict[str, object], /) -> tuple[list[float | int | str], "
                   "list[float | int | str]]"))
      .def("evaluate_batch", evaluate_batch,
           nb::sig("def evaluate_batch(self, arguments: dict[str, object], outputs: "
                   "collections.abc.Sequence[object], /) -> None"))
      .def("builtin",
           [](const Callee& callee, nb::handle module_name, std::string docstring, nb::object general) {
             return make_builtin(*callee.entry, module_name, std::move(docstring), std::move(general));
           });
  module.def("entries", [] {
    std::vector<Callee> callees;
    for (const Entry& entry : catalogue::entries()) callees.push_back({&entry});
    return callees;
  });
}

}  // namespace tailbound::python
