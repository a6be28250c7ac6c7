# Compiles each file under src/catalogue: once for MPFR and the trees, and once for each Highway target.
# A file named *.simd.cpp is also compiled once for each target.

set(TAILBOUND_KERNEL_OPTIMIZATION -O2 CACHE STRING "Optimization of the fast path, in every build type")
set(TAILBOUND_LIGHT_OPTIMIZATION -O1 CACHE STRING "Optimization of the library's code that gains little from more")
option(TAILBOUND_FLATTEN "Inline all that a kernel calls" ON)
set(fused "")
set(inlining "")
if(TAILBOUND_FLATTEN)
  set(fused "[[gnu::flatten]]")
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Clang flattens only one level of calls.
    set(inlining "SHELL:-mllvm -inline-threshold=10000")
  endif()
endif()

set(targets portable)
set(portable_flags "-DTAILBOUND_FUSED=${fused}" ${inlining})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND targets avx2 avx512)
  # Few x86 machines lack AVX2, so their code is optimized lightly, which compiles faster.
  set(portable_flags ${TAILBOUND_LIGHT_OPTIMIZATION} -DTAILBOUND_FUSED= -DHWY_BASELINE_TARGETS=HWY_SCALAR)
  set(haswell "-DTAILBOUND_FUSED=${fused}" ${inlining} -mavx2 -mfma -mbmi -mbmi2 -mf16c -maes -mpclmul)
  set(avx2_flags ${haswell} -DHWY_BASELINE_TARGETS=HWY_AVX2)
  # Masks as plain integers, which the compiler can fold.
  set(avx512_flags ${haswell} -mavx512f -mavx512vl -mavx512dq -mavx512bw -DHWY_BASELINE_TARGETS=HWY_AVX3
                   -DHWY_COMPILER_HAS_MASK_INTRINSICS=0)
  # The kernels compare their target with this one.
  list(APPEND avx512_flags $<$<CXX_COMPILER_ID:Clang>:-Wno-tautological-compare>)
else()
  # Turns off Highway's own dispatch on Arm, under which GCC inlines its NEON code only into code that needs AES.
  list(APPEND portable_flags -DTOOLCHAIN_MISS_SYS_AUXV_H)
endif()

file(GLOB group_headers CONFIGURE_DEPENDS src/catalogue/*.hpp)
set(each_group "")
file(GLOB_RECURSE fast_sources CONFIGURE_DEPENDS src/*.simd.cpp)
foreach(header IN LISTS group_headers)
  cmake_path(GET header STEM group)
  string(APPEND each_group " DO(\"${group}\")")
  configure_file(src/engine/group.cpp.in generated/${group}.cpp @ONLY)
  configure_file(src/engine/fast_group.cpp.in generated/${group}_fast.cpp @ONLY)
  list(APPEND precise_sources ${CMAKE_CURRENT_BINARY_DIR}/generated/${group}.cpp)
  list(APPEND fast_sources ${CMAKE_CURRENT_BINARY_DIR}/generated/${group}_fast.cpp)
endforeach()

# Their time goes into MPFR.
tailbound_add_part(precise ${precise_sources})
target_compile_options(tailbound_precise PRIVATE ${TAILBOUND_LIGHT_OPTIMIZATION})

foreach(target IN LISTS targets)
  tailbound_add_part(${target} ${fast_sources})
  # StandardEnvironment masks the traps and puts the exception flags back.
  target_compile_options(
    tailbound_${target} PRIVATE ${TAILBOUND_KERNEL_OPTIMIZATION} -fno-lto -fno-math-errno -fno-trapping-math -Wno-psabi
                                -DTAILBOUND_TARGET=${target} -DHWY_COMPILE_ONLY_STATIC ${${target}_flags})
endforeach()
if(TARGET tailbound_avx2)
  # It has both the single calls and the batches, and takes as long as the other parts together.
  tailbound_join_sources(tailbound_avx2 8)
endif()

set(theorem_file ${PROJECT_SOURCE_DIR}/proofs/theorems.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${theorem_file})
file(READ ${theorem_file} theorems)
configure_file(src/engine/contents.hpp.in generated/contents.hpp @ONLY)
