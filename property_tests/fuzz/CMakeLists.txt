find_package(nlohmann_json REQUIRED CONFIG)

# libFuzzer's entry points are not called here. They are compiled so that the warnings and the linter see them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(test_fuzz ${sources})
target_link_libraries(test_fuzz PRIVATE tailbound_commands tailbound_test_support nlohmann_json::nlohmann_json)
add_test(NAME fuzz COMMAND test_fuzz)
set_tests_properties(fuzz PROPERTIES LABELS properties)
