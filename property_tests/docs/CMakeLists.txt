find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB readme CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
add_custom_command(
  OUTPUT examples.cpp
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/examples.py extract examples.cpp
  DEPENDS examples.py pages.py ${pages} ${readme}
  COMMENT "Extracting the examples of the manual")

add_executable(docs_examples ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
target_link_libraries(docs_examples PRIVATE tailbound)
# Examples assert, and may name a result only to show its type.
target_compile_options(docs_examples PRIVATE -UNDEBUG -Wno-unused-variable -Wno-unused-but-set-variable)
add_dependencies(docs_examples tailbound_program)

set(programs TAILBOUND=$<TARGET_FILE:tailbound_program> TAILBOUND_EXAMPLES=$<TARGET_FILE:docs_examples>)
add_test(NAME docs COMMAND Python3::Interpreter -B -m unittest test_docs test_layers WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(docs PROPERTIES ENVIRONMENT "${programs}" LABELS docs)

add_custom_target(
  update_docs
  COMMAND ${CMAKE_COMMAND} -E env ${programs} ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/examples.py update
  DEPENDS docs_examples
  COMMENT "Rewriting the outputs that the manual shows")
