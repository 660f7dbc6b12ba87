# The compiler settings of our own code.
function(aetext_configure_target target)
  # Contraction would change the 32-bit sums that must match the engine's bit for bit.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           -ffp-contract=off $<$<BOOL:${AETEXT_WERROR}>:-Werror>)
endfunction()

# A layer is one folder of server/, built as a library.
function(aetext_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(aetext_${name} INTERFACE)
    target_include_directories(aetext_${name} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(aetext_${name} INTERFACE ${ARGN})
    return()
  endif()
  add_library(aetext_${name} STATIC ${sources})
  target_include_directories(aetext_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(aetext_${name} PUBLIC ${ARGN})
  aetext_configure_target(aetext_${name})
endfunction()
