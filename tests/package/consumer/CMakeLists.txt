# A project outside ours that uses the installed parser.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

# Any later release will do.
find_package(aetext 0.0.1 REQUIRED)
add_executable(list_blocks list_blocks.cpp)
target_link_libraries(list_blocks PRIVATE aetext::parser)
