cmake_minimum_required(VERSION 3.22)
file(STRINGS VERSION aetext_version)
project(aetext VERSION ${aetext_version} LANGUAGES C CXX)

option(AETEXT_TESTS "Build the tests" ON)
option(AETEXT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(parser)
add_subdirectory(server)
if(AETEXT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
