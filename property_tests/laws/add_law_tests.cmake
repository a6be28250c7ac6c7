# Makes the program test_<name> of the current folder. Its files form one translation unit, as the headers cost
# more to compile than the tests. The mutation check links the same object.
function(add_law_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name}_objects OBJECT ${sources})
  target_link_libraries(${name}_objects PUBLIC tailbound_test_laws)
  set_target_properties(${name}_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  add_executable(test_${name})
  target_link_libraries(test_${name} PRIVATE ${name}_objects)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS properties)
endfunction()
