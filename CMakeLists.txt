cmake_minimum_required(VERSION 3.21)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  # What is tested and timed. -O3 builds more slowly, and draws false warnings from GCC 12.
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a Release build")
endif()
project(
  tailbound
  VERSION 0.1.0
  DESCRIPTION "Certified concentration bounds"
  LANGUAGES CXX)

option(TAILBOUND_BUILD_PROGRAM "Build the tailbound program (CLI11, simdjson, nlohmann-json)" ${PROJECT_IS_TOP_LEVEL})
option(TAILBOUND_BUILD_TESTS "Build the property tests (Catch2, RapidCheck)" OFF)
option(TAILBOUND_BUILD_DIGESTS "Build the one test that needs only the library, to compare toolchains" OFF)
option(TAILBOUND_BUILD_PROOFS "Check the proofs under CTest (Coq)" OFF)
option(TAILBOUND_BUILD_BENCHMARKS "Build the benchmarks (Google Benchmark, Arb)" OFF)
option(TAILBOUND_BUILD_PYTHON "Build the Python module (nanobind); pip sets this" OFF)
option(TAILBOUND_INSTALL "Make the install rules" ${PROJECT_IS_TOP_LEVEL})
option(TAILBOUND_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

# Soundness needs IEEE arithmetic, whatever flags a parent project sets. These come later, and so prevail.
add_compile_options(-fno-fast-math -ffp-contract=off -Wall -Wextra $<$<BOOL:${TAILBOUND_WERROR}>:-Werror>)

add_subdirectory(lib)

if(TAILBOUND_BUILD_TESTS OR TAILBOUND_BUILD_PROOFS)
  enable_testing()
endif()
if(TAILBOUND_BUILD_TESTS)
  add_subdirectory(property_tests)
elseif(TAILBOUND_BUILD_DIGESTS)
  add_subdirectory(property_tests/portability)
endif()
if(TAILBOUND_BUILD_PROOFS)
  add_subdirectory(proofs)
endif()
