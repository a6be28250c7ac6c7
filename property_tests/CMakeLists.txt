find_package(Catch2 REQUIRED CONFIG)
find_package(rapidcheck REQUIRED CONFIG)

# The tests spend their time inside the library and GMP, and build far faster unoptimized.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(tailbound_test_support STATIC ${support_sources})
target_include_directories(tailbound_test_support PUBLIC .)
target_link_libraries(tailbound_test_support PUBLIC tailbound_internal Catch2::Catch2 rapidcheck)
target_compile_definitions(tailbound_test_support PUBLIC TAILBOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A folder with its own CMakeLists.txt decides for itself. Any other is one program, test_<folder>.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  elseif(sources)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE tailbound_test_support)
    add_test(NAME ${folder} COMMAND test_${folder})
    set_tests_properties(${folder} PROPERTIES LABELS properties)
  endif()
endforeach()
