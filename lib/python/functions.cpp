// The catalogue's functions. A call on plain floats is answered here; any other goes through _calls.py.
#include "functions.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <tailbound/solver.hpp>

#include "bindings.hpp"

namespace tailbound::python {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using catalogue::Parameter;
using catalogue::Word;
using Array = nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu>;

bool is_integer(const catalogue::Output& output) { return output.scale == catalogue::Scale::integer; }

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

/// A built-in function that takes keywords with no dictionary. It lives as long as the process.
class Builtin {
 public:
  Builtin(const Entry& entry, std::string docstring, nb::object general)
      : entry_(entry),
        name_(entry.name.substr(entry.name.find('.') + 1)),
        docstring_(std::move(docstring)),
        general_(std::move(general)) {
    std::size_t word = 0;
    for (const Parameter& parameter : entry.parameters) {
      add_keyword(parameter.name, parameter, word, parameter.kind != Kind::events);
      if (parameter.kind == Kind::events) defaults_.at(word).count = 1;
      if (parameter.kind == Kind::delta) defaults_.at(word + 2).count = 1;
      if (parameter.with_events)
        add_keyword("events", {.name = "events", .kind = Kind::events, .domain = {}, .typical = {}}, word + 2,
                    false);
      word += parameter.words();
    }
  }

  nb::object function(nb::handle module_name) {
    definition_ = {name_.c_str(), std::bit_cast<PyCFunction>(&Builtin::call), METH_FASTCALL | METH_KEYWORDS,
                   docstring_.c_str()};
    return nb::steal(PyCFunction_NewEx(&definition_, nb::capsule(this).ptr(), module_name.ptr()));
  }

 private:
  struct Keyword {
    PyObject* name;
    Kind kind;
    std::size_t word;
    std::vector<PyObject*> choices;
  };

  static PyObject* interned(std::string_view text) {
    return PyUnicode_InternFromString(std::string(text).c_str());
  }

  /// Keywords and short literals in Python source are interned too, so their addresses usually identify them.
  template <class Items, class Name = std::identity>
  static auto find(const Items& items, PyObject* text, Name name = {}) {
    const auto found = std::ranges::find(items, text, name);
    if (found != items.end() || !PyUnicode_CheckExact(text)) return found;
    return std::ranges::find_if(
        items, [text](PyObject* known) { return PyUnicode_Compare(known, text) == 0; }, name);
  }

  void add_keyword(std::string_view name, const Parameter& parameter, std::size_t word, bool required) {
    Keyword& keyword = keywords_.emplace_back(Keyword{interned(name), parameter.kind, word, {}});
    for (const std::string_view choice : parameter.choices) keyword.choices.push_back(interned(choice));
    if (required) required_ |= 1U << word;
  }

  static bool read(const Keyword& keyword, PyObject* value, Word& word) {
    const bool is_real = keyword.kind == Kind::real || keyword.kind == Kind::delta;
    if (is_real && PyFloat_Check(value)) {
      word.real = PyFloat_AS_DOUBLE(value);
      return true;
    }
    if (keyword.kind == Kind::choice) {
      word.count = find(keyword.choices, value) - keyword.choices.begin();
      return std::cmp_less(word.count, keyword.choices.size());
    }
    if (keyword.kind == Kind::list || keyword.kind == Kind::matrix || !PyLong_CheckExact(value)) return false;
    int overflow = 0;
    const std::int64_t integer = PyLong_AsLongLongAndOverflow(value, &overflow);
    word = is_real ? Word{.real = static_cast<double>(integer)} : Word{.count = integer};
    return overflow == 0 && (!is_real || cli::fits_double(integer));
  }

  bool read_all(PyObject* const* values, PyObject* names,
                std::array<Word, catalogue::max_words>& words) const {
    unsigned given = 0;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(names); ++i) {
      const auto keyword = find(keywords_, PyTuple_GET_ITEM(names, i), &Keyword::name);
      if (keyword == keywords_.end() || !read(*keyword, values[i], words[keyword->word])) return false;
      given |= 1U << keyword->word;
    }
    return (given & required_) == required_;
  }

  static PyObject* call(PyObject* capsule, PyObject* const* values, Py_ssize_t positional, PyObject* names) {
    const auto& self = *static_cast<const Builtin*>(PyCapsule_GetPointer(capsule, nullptr));
    auto words = self.defaults_;
    if (positional != 0 || names == nullptr || self.entry_.outputs.size() != 1 ||
        !self.read_all(values, names, words)) {
      return PyObject_Vectorcall(self.general_.ptr(), values, positional, names);
    }
    try {
      const Word result = evaluate(self.entry_, words.data())[0];
      return is_integer(self.entry_.outputs[0]) ? PyLong_FromLongLong(result.count)
                                                : PyFloat_FromDouble(result.real);
    } catch (const std::domain_error& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    } catch (const std::exception& error) {
      PyErr_SetString(PyExc_RuntimeError, error.what());
    }
    return nullptr;
  }

  const Entry& entry_;
  std::string name_;
  std::string docstring_;
  nb::object general_;
  std::vector<Keyword> keywords_;
  std::array<Word, catalogue::max_words> defaults_{};
  unsigned required_ = 0;
  PyMethodDef definition_{};
};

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
    rows.emplace_back(output.name, is_integer(output), output.rounding == Rounding::up);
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
      .def("builtin", [](const Callee& callee, nb::handle module_name, std::string docstring,
                         nb::object general) {
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks)
        return (new Builtin(*callee.entry, std::move(docstring), std::move(general)))->function(module_name);
      });
  module.def("entries", [] {
    std::vector<Callee> callees;
    for (const Entry& entry : catalogue::entries()) callees.push_back({&entry});
    return callees;
  });
}

}  // namespace tailbound::python
