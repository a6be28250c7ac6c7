#pragma once

#include <optional>
#include <tailbound/inequality.hpp>

namespace tailbound::python {

/// A catalogue entry, or a reading of an Inequality, which then supplies the first parameters.
struct Callee {
  const catalogue::Entry* entry;
  std::optional<Inequality> owner{};
  std::span<const catalogue::Argument> prefix{};
};

}  // namespace tailbound::python
