# A project outside ours that uses the installed parser.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

find_package(aetext REQUIRED)
add_executable(list_blocks list_blocks.cpp)
target_link_libraries(list_blocks PRIVATE aetext::parser)
