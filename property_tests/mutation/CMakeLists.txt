# `cmake --build . --target mutation_check`. Neither the default build nor CTest includes it.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_executable(test_mutants EXCLUDE_FROM_ALL formula.cpp intercept.cpp)
target_link_libraries(test_mutants PRIVATE lemmas_objects examples_objects)
set_source_files_properties(formula.cpp PROPERTIES COMPILE_OPTIONS -O2)

# The linker sends the tests' calls of catalogue::evaluate through intercept.cpp, so the library has no hook.
set(on_words _ZN9tailbound9catalogue8evaluateERKNS0_5EntryEPKNS0_4WordE)
set(on_arguments _ZN9tailbound9catalogue8evaluateERKNS0_5EntryESt4spanIKNS0_8ArgumentELm18446744073709551615EE)
target_compile_definitions(test_mutants PRIVATE ON_WORDS="${on_words}" ON_ARGUMENTS="${on_arguments}")
target_link_options(test_mutants PRIVATE LINKER:--wrap=${on_words},--wrap=${on_arguments})

add_custom_target(
  mutation_check
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check.py $<TARGET_FILE:test_mutants>
  DEPENDS test_mutants
  USES_TERMINAL)
