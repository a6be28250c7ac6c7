find_package(benchmark REQUIRED CONFIG)
find_library(TAILBOUND_ARB_LIBRARY NAMES flint-arb arb REQUIRED)
find_library(TAILBOUND_FLINT_LIBRARY flint REQUIRED)
find_library(TAILBOUND_MPFI_LIBRARY mpfi REQUIRED)
find_library(TAILBOUND_RMATH_LIBRARY Rmath REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tailbound_benchmarks ${sources} ${PROJECT_SOURCE_DIR}/property_tests/support/inputs.cpp)
target_include_directories(tailbound_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/property_tests)
target_link_libraries(tailbound_benchmarks PRIVATE tailbound_commands benchmark::benchmark ${TAILBOUND_ARB_LIBRARY}
                                                   ${TAILBOUND_FLINT_LIBRARY} ${TAILBOUND_MPFI_LIBRARY}
                                                   ${TAILBOUND_RMATH_LIBRARY})
