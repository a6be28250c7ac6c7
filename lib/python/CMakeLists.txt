find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind REQUIRED CONFIG)

# Requests are matched to parameters by the program's own code, so both give the same messages.
nanobind_add_module(tailbound_python NOMINSIZE NB_SUPPRESS_WARNINGS module.cpp builtin.cpp functions.cpp chernoff.cpp
                    data.cpp policies.cpp ../cli/field.cpp ../cli/request.cpp)
target_include_directories(tailbound_python PRIVATE ../cli)
target_link_libraries(tailbound_python PRIVATE tailbound_internal)
set_target_properties(tailbound_python PROPERTIES OUTPUT_NAME _core)

add_custom_command(
  TARGET tailbound_python
  POST_BUILD
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_stubs.py $<TARGET_FILE_DIR:tailbound_python>)

install(TARGETS tailbound_python LIBRARY DESTINATION tailbound COMPONENT python)
install(FILES $<TARGET_FILE_DIR:tailbound_python>/_core.pyi $<TARGET_FILE_DIR:tailbound_python>/_families.pyi
        DESTINATION tailbound COMPONENT python)
