# How our own code is compiled and linked.

if(AETEXT_SANITIZE)
  set(AETEXT_STATIC OFF)
  add_compile_options(-fsanitize=${AETEXT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${AETEXT_SANITIZE})
endif()
if(AETEXT_FUZZERS)
  set(AETEXT_STATIC OFF)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # A layer in one file has more sections than an ordinary object file can hold.
  add_compile_options(-Wa,-mbig-obj)
elseif(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions $<$<CONFIG:Release>:-O2>)
elseif(APPLE)
  add_link_options($<$<CONFIG:Release>:LINKER:-dead_strip>)
else()
  # Drops each function that nothing calls. Not on Windows, whose linker is very slow with so many sections.
  add_compile_options("$<$<CONFIG:Release>:-ffunction-sections;-fdata-sections>")
  add_link_options($<$<CONFIG:Release>:LINKER:--gc-sections>)
endif()

function(aetext_configure_target target)
  if(AETEXT_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM library_headers)
  endif()
  # Contraction would change the 32-bit sums that must match the engine's bit for bit.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           -ffp-contract=off $<$<BOOL:${AETEXT_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${AETEXT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A static program starts sooner, holds less memory, and does not mind which C library the user has.
function(aetext_link_program target)
  if(APPLE OR NOT AETEXT_STATIC)
    return()
  endif()
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_cxx_source_compiles("#include <string>\nint main() { return std::stoi(\"0\"); }" AETEXT_HAS_STATIC_RUNTIME)
  get_property(shared GLOBAL PROPERTY AETEXT_SHARED_LIBRARIES)
  if(AETEXT_HAS_STATIC_RUNTIME AND NOT shared)
    target_link_options(${target} PRIVATE -static)
    # libuv can look up users, which we never ask of it. That would need glibc at run time, as the linker warns.
    target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--defsym=getpwuid_r=abort>)
  else()
    message(STATUS "aetext is linked dynamically, for want of static libraries: ${shared}")
  endif()
endfunction()

# One .wasm file without Emscripten's JavaScript or file system: server/wasm/js supplies what it imports.
function(aetext_link_module target)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm)
  # Above -O1 the linker runs wasm-opt, which is slow, and too old in conda-forge's Emscripten. The stack comes
  # first in memory, so that an overflow traps.
  target_link_options(${target} PRIVATE -O1 -g0 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                      -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -Wl,--stack-first)
endfunction()
