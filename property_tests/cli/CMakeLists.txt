find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM stem)
  add_test(NAME cli.${stem} COMMAND Python3::Interpreter -B -m unittest ${stem} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli.${stem} PROPERTIES ENVIRONMENT TAILBOUND=$<TARGET_FILE:tailbound_program> LABELS program)
endforeach()
