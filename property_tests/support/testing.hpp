// Catch2 and RapidCheck, joined. Every test program takes --seed and --effort.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif
#include <rapidcheck.h>

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

namespace tailbound::testing {

std::uint64_t seed();
/// A number of trials, scaled by --effort.
int scaled(int trials);

/// Runs a property that draws with `*generator` and asserts with RC_ASSERT. A failure is shrunk, and reported
/// with the options that reproduce it.
void for_all(const std::function<void()>& property, int trials = 100);

/// The message of the std::domain_error that `call` throws, or nothing.
std::string refusal(const std::function<void()>& call);

/// Shrinks towards `least`.
rc::Gen<double> uniform(double least, double most);
/// Uniform in the exponent, for positive ends.
rc::Gen<double> log_uniform(double least, double most);
/// Both ends included.
rc::Gen<std::int64_t> integer(std::int64_t least, std::int64_t most);

}  // namespace tailbound::testing
