#include "builtin.hpp"

#include <algorithm>
#include <bit>
#include <forward_list>
#include <stdexcept>
#include <tailbound/solver.hpp>
#include <vector>

#include "bindings.hpp"

namespace tailbound::python {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using catalogue::Parameter;
using catalogue::Word;

bool read_count(PyObject* value, std::int64_t& count) {
  if (!PyLong_CheckExact(value)) return false;
  int overflow = 0;
  count = PyLong_AsLongLongAndOverflow(value, &overflow);
  return overflow == 0;
}

bool read_real(PyObject* value, double& real) {
  if (PyFloat_Check(value)) {
    real = PyFloat_AS_DOUBLE(value);
    return true;
  }
  std::int64_t count = 0;
  if (!read_count(value, count)) return false;
  real = static_cast<double>(count);
  return cli::fits_double(count);
}

/// A copy of a short list, tuple or array of floats, or of one with rows.
class ShortList {
 public:
  /// Null for anything else.
  const catalogue::List* read(PyObject* value, bool has_rows) {
    if (!(is_sequence(value) ? read_sequence(value, has_rows) : read_array(value, has_rows))) return nullptr;
    view_.values = values_.data();
    view_.size = values_.size();
    return values_.empty() ? nullptr : &view_;
  }

 private:
  /// Work on more is worth letting other threads run, as the general call does.
  static constexpr Py_ssize_t longest = 4096;

  static bool is_sequence(PyObject* value) { return PyList_CheckExact(value) || PyTuple_CheckExact(value); }
  static std::span<PyObject* const> items(PyObject* sequence) {
    return {PySequence_Fast_ITEMS(sequence), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
  }

  bool append(std::span<PyObject* const> row) {
    if (std::cmp_greater(values_.size() + row.size(), longest)) return false;
    values_.resize(values_.size() + row.size());
    double* next = values_.data() + (values_.size() - row.size());
    return std::ranges::all_of(row, [&](PyObject* item) { return read_real(item, *next++); });
  }

  bool read_sequence(PyObject* value, bool has_rows) {
    if (!has_rows) return append(items(value));
    const auto rows = items(value);
    if (rows.empty() || !is_sequence(rows[0])) return false;
    view_.columns = items(rows[0]).size();
    return std::ranges::all_of(rows, [this](PyObject* row) {
      return is_sequence(row) && items(row).size() == view_.columns && append(items(row));
    });
  }

  bool read_array(PyObject* value, bool has_rows) {
    // Not a subclass, such as a masked array, whose elements may not all count.
    static const nb::handle array_type = helper("numpy", "ndarray").release();
    if (!nb::handle(value).type().is(array_type)) return false;
    Py_buffer buffer{};
    if (PyObject_GetBuffer(value, &buffer, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
      PyErr_Clear();
      return false;
    }
    const bool fits = std::string_view(buffer.format) == "d" && buffer.ndim == (has_rows ? 2 : 1) &&
                      buffer.len / buffer.itemsize <= longest;
    if (fits) {
      const auto* first = static_cast<const double*>(buffer.buf);
      values_.assign(first, first + buffer.len / buffer.itemsize);
      if (has_rows) view_.columns = static_cast<std::size_t>(buffer.shape[1]);
    }
    PyBuffer_Release(&buffer);
    return fits;
  }

  std::vector<double> values_;
  catalogue::List view_;
};

/// A built-in function that takes keywords with no dictionary. It lives as long as the process.
class Builtin {
 public:
  Builtin(const Entry& entry, std::string docstring, nb::object general)
      : entry_(entry),
        name_(entry.name.substr(entry.name.find('.') + 1)),
        docstring_(std::move(docstring)),
        general_(std::move(general)),
        pack_(general_.attr("packed")) {
    // A solver also returns a witness, so it gets no keywords here.
    if (solver_of(entry) != nullptr) return;
    std::size_t word = 0;
    for (const Parameter& parameter : entry.parameters) {
      Keyword& keyword = keywords_.emplace_back(Keyword{interned(parameter.name), parameter.kind, word});
      for (const std::string_view choice : parameter.choices) keyword.choices.push_back(interned(choice));
      if (parameter.kind == Kind::events) {
        defaults_.at(word).count = 1;
      } else {
        required_ |= 1U << word;
      }
      if (parameter.kind == Kind::delta) {
        defaults_.at(word + 2).count = 1;
        keywords_.push_back(
            {.name = interned("log_delta"), .kind = Kind::delta, .word = word, .is_logarithm = true});
      }
      if (parameter.with_events) keywords_.push_back({interned("events"), Kind::events, word + 2});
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
    std::vector<PyObject*> choices{};
    bool is_logarithm = false;
  };

  struct Row {
    std::array<Word, catalogue::max_words> words;
    std::forward_list<ShortList> lists{};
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

  static bool read(const Keyword& keyword, PyObject* value, Row& row) {
    Word& word = row.words[keyword.word];
    switch (keyword.kind) {
      case Kind::delta:
        row.words[keyword.word + 1].count = keyword.is_logarithm ? 1 : 0;
        [[fallthrough]];
      case Kind::real:
        return read_real(value, word.real);
      case Kind::choice:
        word.count = find(keyword.choices, value) - keyword.choices.begin();
        return std::cmp_less(word.count, keyword.choices.size());
      case Kind::list:
      case Kind::matrix:
        word.list = row.lists.emplace_front().read(value, keyword.kind == Kind::matrix);
        return word.list != nullptr;
      case Kind::count:
      case Kind::events:
        break;
    }
    return read_count(value, word.count);
  }

  bool read_all(PyObject* const* values, PyObject* names, Row& row) const {
    unsigned given = 0;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(names); ++i) {
      const auto keyword = find(keywords_, PyTuple_GET_ITEM(names, i), &Keyword::name);
      if (keyword == keywords_.end() || (given >> keyword->word & 1U) != 0 || !read(*keyword, values[i], row))
        return false;
      given |= 1U << keyword->word;
    }
    return given != 0 && (given & required_) == required_;
  }

  [[nodiscard]] PyObject* to_python(const catalogue::Answer& answer) const {
    const auto output = [&](std::size_t i) {
      return entry_.outputs[i].scale == catalogue::Scale::integer ? PyLong_FromLongLong(answer[i].count)
                                                                  : PyFloat_FromDouble(answer[i].real);
    };
    if (entry_.outputs.size() == 1) return output(0);
    return pack_(nb::make_tuple(nb::steal(output(0)), nb::steal(output(1)))).release().ptr();
  }

  static PyObject* call(PyObject* capsule, PyObject* const* values, Py_ssize_t positional,
                        PyObject* names) try {
    const auto& self = *static_cast<const Builtin*>(PyCapsule_GetPointer(capsule, nullptr));
    Row row{self.defaults_};
    if (positional != 0 || names == nullptr || !self.read_all(values, names, row))
      return PyObject_Vectorcall(self.general_.ptr(), values, positional, names);
    return self.to_python(evaluate(self.entry_, row.words.data()));
  } catch (nb::python_error& error) {
    error.restore();
    return nullptr;
  } catch (const std::domain_error& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
    return nullptr;
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
    return nullptr;
  }

  const Entry& entry_;
  std::string name_;
  std::string docstring_;
  nb::object general_;
  nb::object pack_;
  std::vector<Keyword> keywords_;
  std::array<Word, catalogue::max_words> defaults_{};
  unsigned required_ = 0;
  PyMethodDef definition_{};
};

}  // namespace

nb::object make_builtin(const Entry& entry, nb::handle module_name, std::string docstring,
                        nb::object general) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks)
  return (new Builtin(entry, std::move(docstring), std::move(general)))->function(module_name);
}

}  // namespace tailbound::python
