function(aetext_add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE AETEXT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  aetext_configure_target(${name})
endfunction()

# One Catch2 program for each layer, from the folder of the same name.
if(AETEXT_TESTS)
  foreach(layer parser base schema language project features lsp cli native)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    aetext_add_test_program(${layer}_tests SOURCES ${sources} LINK aetext_${layer} deps::catch2)
    # Optimising the tests themselves would take far longer than running them.
    target_compile_options(${layer}_tests PRIVATE $<$<CONFIG:Release>:-O0>)
    add_test(NAME ${layer} COMMAND ${layer}_tests)
  endforeach()
endif()

add_subdirectory(fuzz)
if(AETEXT_BENCHMARKS)
  add_subdirectory(bench)
endif()
