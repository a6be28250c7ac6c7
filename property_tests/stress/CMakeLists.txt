# It needs Arb, which the benchmarks find.
if(NOT TAILBOUND_BUILD_BENCHMARKS)
  return()
endif()
find_package(CLI11 REQUIRED CONFIG)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tailbound_stress ${sources} ../support/inputs.cpp ../support/verdict.cpp)
target_include_directories(tailbound_stress PRIVATE ..)
target_compile_options(tailbound_stress PRIVATE -O2)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(tailbound_stress PRIVATE tailbound_internal CLI11::CLI11 Threads::Threads ${TAILBOUND_ARB_LIBRARY}
                                               ${TAILBOUND_FLINT_LIBRARY})

# Only the first blocks of each function, which the seed alone chooses. A test sets no limit on time.
add_test(NAME stress COMMAND tailbound_stress --inputs 0 --slow 1000)
set_tests_properties(stress PROPERTIES LABELS properties)
