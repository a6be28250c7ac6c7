cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(TAILBOUND_URL)
  include(FetchContent)
  FetchContent_Declare(tailbound GIT_REPOSITORY ${TAILBOUND_URL} GIT_TAG ${TAILBOUND_COMMIT})
  FetchContent_MakeAvailable(tailbound)
else()
  find_package(tailbound 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE tailbound::tailbound)
