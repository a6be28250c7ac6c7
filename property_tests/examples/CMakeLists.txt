include(../laws/add_law_tests.cmake)
add_law_tests(examples)
