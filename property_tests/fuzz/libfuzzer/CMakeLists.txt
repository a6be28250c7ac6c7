# A project of its own, as it needs Clang. Only the readers are instrumented. The rest comes from the ordinary
# build's static library, and where both define a function the linker takes the first.
cmake_minimum_required(VERSION 3.21)
project(tailbound_fuzzer LANGUAGES CXX)

set(TAILBOUND_LIBRARY "" CACHE FILEPATH "libtailbound.a")
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)

find_package(Boost REQUIRED CONFIG)
find_package(hwy REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(simdjson REQUIRED CONFIG)
include(${root}/lib/cmake/tailbound-multiprecision.cmake)

file(GLOB readers CONFIGURE_DEPENDS ${root}/lib/cli/*.cpp)
list(FILTER readers EXCLUDE REGEX "(command_line|data_file|simulate)\\.cpp$")
list(APPEND readers ${root}/lib/src/number/parse.cpp ${root}/lib/src/number/text.cpp ${root}/lib/src/engine/sentence.cpp)
set_source_files_properties(${readers} PROPERTIES COMPILE_OPTIONS "-O1;-fsanitize=fuzzer-no-link,undefined")

# The readers come first, so that an inline function is linked in its instrumented form.
add_executable(fuzzer ${readers} entry.cpp ../file.cpp ../number.cpp ../requests.cpp ../../support/inputs.cpp)
target_compile_features(fuzzer PRIVATE cxx_std_20)
target_compile_options(fuzzer PRIVATE -gline-tables-only -ffp-contract=off -fsanitize=address -fno-sanitize-recover=all)
target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,address,undefined LINKER:--allow-multiple-definition)
target_include_directories(fuzzer PRIVATE ${root}/lib/include ${root}/lib/src ${root}/lib/cli ${root}/property_tests)
target_link_libraries(fuzzer PRIVATE ${TAILBOUND_LIBRARY} Boost::headers tailbound::multiprecision hwy::hwy
                                     nlohmann_json::nlohmann_json simdjson::simdjson)
