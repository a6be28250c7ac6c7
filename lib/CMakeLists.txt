find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED CONFIG)
find_package(hwy REQUIRED CONFIG)
include(cmake/tailbound-multiprecision.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "\\.simd\\.cpp$")
# These only string together operations on MPFR numbers, like the catalogue's own formulas.
set(precise_sources ${CMAKE_CURRENT_SOURCE_DIR}/src/engine/chernoff.cpp ${CMAKE_CURRENT_SOURCE_DIR}/src/streams/unlisted.cpp)
list(REMOVE_ITEM sources ${precise_sources})

# Most of a file's compile time is in Boost's or Highway's headers, so files are compiled several at a time.
function(tailbound_join_sources target count)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE ${count})
endfunction()

# Sources of the library with options of their own.
function(tailbound_add_part name)
  add_library(tailbound_${name} OBJECT ${ARGN})
  target_compile_features(tailbound_${name} PRIVATE cxx_std_20)
  target_include_directories(tailbound_${name} PRIVATE include src)
  target_compile_options(tailbound_${name} PRIVATE -fno-semantic-interposition)
  target_link_libraries(tailbound_${name} PRIVATE Boost::headers tailbound::multiprecision hwy::hwy)
  set_target_properties(tailbound_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  tailbound_join_sources(tailbound_${name} 24)
  target_sources(tailbound PRIVATE $<TARGET_OBJECTS:tailbound_${name}>)
endfunction()

add_library(tailbound ${sources})
tailbound_join_sources(tailbound 24)
add_library(tailbound::tailbound ALIAS tailbound)
target_compile_features(tailbound PUBLIC cxx_std_20)
target_include_directories(
  tailbound
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(tailbound PUBLIC Boost::headers tailbound::multiprecision PRIVATE hwy::hwy)
set_target_properties(
  tailbound PROPERTIES POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION}
                       SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_options(tailbound PRIVATE -fno-semantic-interposition)

# One file uses Eigen, which is all headers. It is no link dependency, so the installed package does not need it.
get_target_property(eigen_headers Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
set_source_files_properties(src/solve/design_search.cpp PROPERTIES COMPILE_OPTIONS "-isystem${eigen_headers}")

# For this project's own programs and tests, which may see lib/src.
add_library(tailbound_internal INTERFACE)
target_include_directories(tailbound_internal INTERFACE src)
target_link_libraries(tailbound_internal INTERFACE tailbound)

include(cmake/groups.cmake)

if(TAILBOUND_BUILD_PROGRAM OR TAILBOUND_BUILD_TESTS OR TAILBOUND_BUILD_PROOFS OR TAILBOUND_BUILD_BENCHMARKS)
  add_subdirectory(cli)
endif()
if(TAILBOUND_BUILD_PROOFS)
  add_subdirectory(coq_export)
endif()
if(TAILBOUND_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(TAILBOUND_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(TAILBOUND_INSTALL)
  include(cmake/install.cmake)
endif()
