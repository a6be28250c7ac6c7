#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>

#include <stdexcept>

#include "bindings.hpp"

namespace tailbound::python {

nb::object helper(const char* module, const char* name) { return nb::module_::import_(module).attr(name); }

cli::Scalar scalar_of(nb::handle value, const char* name) {
  return nb::cast<cli::Scalar>(helper("tailbound._calls", "plain")(name, value));
}

nb::object to_python(Interval interval) {
  // Kept for the life of the process, as a sequence makes one at every step.
  static const nb::handle type = helper("tailbound._results", "Interval").release();
  return type(interval.low.value(), interval.high.value());
}

void require_one_delta(bool has_delta, bool has_log_delta) {
  if (has_delta == has_log_delta) throw std::domain_error("give delta or log_delta, and not both");
}

Delta delta_of(std::optional<double> delta, std::optional<double> log_delta) {
  require_one_delta(delta.has_value(), log_delta.has_value());
  return delta ? Delta{*delta} : Delta::from_log(log_delta.value_or(0));
}

}  // namespace tailbound::python

// nanobind turns std::domain_error into ValueError.
NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  tailbound::python::bind_functions(module);
  tailbound::python::bind_chernoff(module);
  tailbound::python::bind_data(module);
  tailbound::python::bind_policies(module);
}
