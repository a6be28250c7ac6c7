#pragma once

#include <nanobind/nanobind.h>

#include <optional>
#include <tailbound/quantity.hpp>
#include <tailbound/results.hpp>

#include "request.hpp"

namespace tailbound::python {

namespace nb = nanobind;

void bind_functions(nb::module_& module);
void bind_chernoff(nb::module_& module);
void bind_data(nb::module_& module);
void bind_policies(nb::module_& module);

/// An attribute of one of the package's Python modules.
nb::object helper(const char* module, const char* name);

/// A float is that double. An int, Fraction, Decimal or string is exact.
cli::Scalar scalar_of(nb::handle value, const char* name);

nb::object to_python(Interval interval);

/// Exactly one of the keywords `delta` and `log_delta` must be given.
void require_one_delta(bool has_delta, bool has_log_delta);
Delta delta_of(std::optional<double> delta, std::optional<double> log_delta);

}  // namespace tailbound::python
