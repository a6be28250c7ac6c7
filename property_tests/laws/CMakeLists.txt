# Exact probabilities and MGFs, computed without the library's arithmetic.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tailbound_test_laws STATIC ${sources})
target_link_libraries(tailbound_test_laws PUBLIC tailbound_test_support)
set_source_files_properties(value.cpp PROPERTIES COMPILE_OPTIONS -O1)
