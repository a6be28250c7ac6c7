find_package(CLI11 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(simdjson REQUIRED CONFIG)

# All but the command line, for the benchmarks and the fuzzers too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "command_line\\.cpp$")
add_library(tailbound_commands STATIC ${sources})
tailbound_join_sources(tailbound_commands 16)
# GCC takes a joined source for a header, where a member of a private type would be a mistake.
target_compile_options(tailbound_commands PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_include_directories(tailbound_commands PUBLIC .)
target_link_libraries(tailbound_commands PUBLIC tailbound_internal PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson)

add_executable(tailbound_program command_line.cpp)
target_link_libraries(tailbound_program PRIVATE tailbound_commands CLI11::CLI11)
target_compile_definitions(tailbound_program PRIVATE TAILBOUND_VERSION="${PROJECT_VERSION}")
set_target_properties(tailbound_program PROPERTIES OUTPUT_NAME tailbound RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# These run once, and are slow to optimize. Not -O0: the linker would give their std::string to every other file.
set_source_files_properties(command_line.cpp compare.cpp flags.cpp simulate.cpp PROPERTIES COMPILE_OPTIONS -O1)
# It has a member of a private type, which GCC accepts only in the main file.
set_source_files_properties(csv.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
