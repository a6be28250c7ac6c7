# It needs only the library, so any toolchain can build it.
add_executable(tailbound_digests digests.cpp environments.cpp ../support/inputs.cpp ../support/jobs.cpp)
target_include_directories(tailbound_digests PRIVATE ..)
target_compile_options(tailbound_digests PRIVATE -O0)
target_link_libraries(tailbound_digests PRIVATE tailbound_internal)

add_test(NAME portability COMMAND tailbound_digests 1)
set_tests_properties(portability PROPERTIES LABELS properties)
