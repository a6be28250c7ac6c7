find_package(benchmark REQUIRED CONFIG)
find_library(TAILBOUND_ARB_LIBRARY NAMES flint-arb arb REQUIRED)
find_library(TAILBOUND_FLINT_LIBRARY flint REQUIRED)
find_library(TAILBOUND_MPFI_LIBRARY mpfi REQUIRED)
find_library(TAILBOUND_RMATH_LIBRARY Rmath REQUIRED)

add_library(tailbound_workloads OBJECT table/draw.cpp table/rows.cpp table/workload.cpp
                                       ${PROJECT_SOURCE_DIR}/property_tests/support/inputs.cpp)
target_include_directories(tailbound_workloads PUBLIC . ${PROJECT_SOURCE_DIR}/property_tests)
target_link_libraries(tailbound_workloads PUBLIC tailbound_internal)

add_executable(tailbound_table_requests table/print_requests.cpp)
target_link_libraries(tailbound_table_requests PRIVATE tailbound_workloads)

file(GLOB sources CONFIGURE_DEPENDS *.cpp table/*_peers.cpp)
add_executable(tailbound_benchmarks ${sources} table/peer_pass.cpp table/table.cpp)
target_link_libraries(tailbound_benchmarks PRIVATE tailbound_workloads tailbound_commands benchmark::benchmark
                                                   ${TAILBOUND_ARB_LIBRARY} ${TAILBOUND_FLINT_LIBRARY}
                                                   ${TAILBOUND_MPFI_LIBRARY} ${TAILBOUND_RMATH_LIBRARY})

# Only these objects get the flags. On the link line, -ffast-math would flush subnormals in the whole program.
function(tailbound_add_fast_math name)
  add_library(tailbound_${name} OBJECT fast_math/loops.cpp)
  target_compile_features(tailbound_${name} PRIVATE cxx_std_20)
  target_include_directories(tailbound_${name} PRIVATE .)
  target_compile_definitions(tailbound_${name} PRIVATE TAILBOUND_LOOPS=${name})
  target_compile_options(tailbound_${name} PRIVATE -O3 -ffast-math -ffp-contract=fast ${ARGN})
  target_link_libraries(tailbound_benchmarks PRIVATE tailbound_${name})
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  tailbound_add_fast_math(avx2_loops -mavx2 -mfma)
  tailbound_add_fast_math(avx512_loops -mavx512f -mavx512dq -mavx512vl -mfma -mprefer-vector-width=512)
endif()
