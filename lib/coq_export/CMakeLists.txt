add_executable(tailbound_coq_formulas formulas.cpp)
target_link_libraries(tailbound_coq_formulas PRIVATE tailbound_internal)

add_executable(tailbound_coq_kernels kernels.cpp observations.cpp symbolic.cpp ../src/number/fma.cpp)
target_include_directories(tailbound_coq_kernels PRIVATE ../include ../src)
target_compile_features(tailbound_coq_kernels PRIVATE cxx_std_20)
target_compile_definitions(tailbound_coq_kernels PRIVATE TAILBOUND_TARGET=portable TAILBOUND_FUSED=
                                                         HWY_COMPILE_ONLY_SCALAR)
target_link_libraries(tailbound_coq_kernels PRIVATE hwy::hwy)
