find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_program(TAILBOUND_COQC coqc REQUIRED)
# The mutants below link what the exporters link.
find_package(hwy REQUIRED CONFIG)

get_property(exporters DIRECTORY ${PROJECT_SOURCE_DIR}/lib/coq_export PROPERTY BUILDSYSTEM_TARGETS)
list(TRANSFORM exporters REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE exporter_files)
set(checks ${CMAKE_CURRENT_SOURCE_DIR}/Checks)
set(checked ${CMAKE_CURRENT_BINARY_DIR}/checked)
set(audit ${Python3_EXECUTABLE} -B ${checks}/audit.py)

add_test(NAME proofs_generated COMMAND ${checks}/generated.sh check ${exporter_files})
add_test(NAME proofs_build COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build.sh ${checked} -j2)
add_test(NAME proofs_assumptions COMMAND ${audit} assumptions ${checked})
add_test(NAME proofs_statements COMMAND ${audit} statements ${checked} $<TARGET_FILE:tailbound_program>)
add_test(NAME proofs_trust_table COMMAND ${audit} table $<TARGET_FILE:tailbound_program>)
add_test(NAME proofs_audit_refuses COMMAND ${Python3_EXECUTABLE} -B ${checks}/test_audit.py)
set_tests_properties(proofs_build PROPERTIES FIXTURES_SETUP proofs PROCESSORS 2)
set_tests_properties(proofs_assumptions proofs_statements proofs_audit_refuses PROPERTIES FIXTURES_REQUIRED proofs)
set_tests_properties(proofs_audit_refuses PROPERTIES ENVIRONMENT TAILBOUND_CHECKED_PROOFS=${checked})
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS proofs)

add_custom_target(
  tailbound_update_proofs
  COMMAND ${checks}/generated.sh write ${exporter_files}
  COMMAND ${audit} table --write $<TARGET_FILE:tailbound_program>
  COMMENT "Writing proofs/Generated and the table in docs/trust.md")

# For Checks/mutate.py: each exporter again, over the copy of lib/src that it alters.
# The library has these sources as one object, so a mutant must replace them all.
get_target_property(catalogue_sources tailbound_precise SOURCES)
foreach(exporter IN LISTS exporters)
  add_executable(${exporter}_mutant EXCLUDE_FROM_ALL)
  foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES LINK_LIBRARIES)
    get_property(values TARGET ${exporter} PROPERTY ${property})
    if(property STREQUAL SOURCES)
      list(TRANSFORM values PREPEND ${PROJECT_SOURCE_DIR}/lib/coq_export/)
    endif()
    set_property(TARGET ${exporter}_mutant PROPERTY ${property} ${values})
  endforeach()
  target_include_directories(${exporter}_mutant BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mutation/src)
  target_compile_options(${exporter}_mutant PRIVATE -O0 -w)
  set_target_properties(${exporter}_mutant PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()
target_sources(tailbound_coq_formulas_mutant PRIVATE ${catalogue_sources})
