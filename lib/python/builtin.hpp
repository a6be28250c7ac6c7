#pragma once

#include <nanobind/nanobind.h>

#include <string>
#include <tailbound/catalogue.hpp>

namespace tailbound::python {

/// A Python function that answers a call on plain floats itself, and hands any other to `general`, a Caller.
nanobind::object make_builtin(const catalogue::Entry& entry, nanobind::handle module_name,
                              std::string docstring, nanobind::object general);

}  // namespace tailbound::python
