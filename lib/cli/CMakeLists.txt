find_package(CLI11 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tailbound_program ${sources})
target_link_libraries(tailbound_program PRIVATE tailbound_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(tailbound_program PRIVATE TAILBOUND_VERSION="${PROJECT_VERSION}")
set_target_properties(tailbound_program PROPERTIES OUTPUT_NAME tailbound RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# It runs once, and CLI11 is slow to optimize.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
