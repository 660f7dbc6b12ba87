# Each third-party library is one `deps::` target: the system's package, or else a pinned release.
# -DFETCHCONTENT_SOURCE_DIR_<NAME>=FOLDER stands in for a download.

include(FetchContent)
# CMake 4 would refuse the older projects among these.
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)

# Sets <name>_SOURCE_DIR. The library's own build is not run.
macro(aetext_fetch name repository tag)
  message(STATUS "Using ${name} from source")
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SUBMODULES ""
                       SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(${name})
endmacro()

# Sets <name>_INCLUDE_DIR if the system has the header. Further arguments are folders to try below the usual ones.
function(aetext_find_header name header)
  if(AETEXT_FETCH_ALL)
    set(${name}_INCLUDE_DIR "" PARENT_SCOPE)
  else()
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN})
  endif()
endfunction()

# Sets <name>_FOUND, and with it <name>_INCLUDE_DIR and <name>_LIBRARY. Further arguments are the library's names.
function(aetext_find_library name header)
  aetext_find_header(${name} ${header})
  if(NOT ${name}_INCLUDE_DIR)
    return()
  endif()
  set(names ${ARGN})
  if(AETEXT_STATIC)
    list(TRANSFORM ARGN REPLACE "(.+)" "lib\\1.a" OUTPUT_VARIABLE archives)
    list(PREPEND names ${archives})
  endif()
  find_library(${name}_LIBRARY NAMES ${names} NAMES_PER_DIR)
  if(${name}_LIBRARY)
    set(${name}_FOUND TRUE PARENT_SCOPE)
    if(NOT ${name}_LIBRARY MATCHES "\\.a$")
      set_property(GLOBAL APPEND PROPERTY AETEXT_SHARED_LIBRARIES ${name})
    endif()
  endif()
endfunction()

function(aetext_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;LINK;DEFINE")
  add_library(deps::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(deps::${name} SYSTEM INTERFACE ${arg_INCLUDE})
  target_link_libraries(deps::${name} INTERFACE ${arg_LINK})
  target_compile_definitions(deps::${name} INTERFACE ${arg_DEFINE})
endfunction()

# Compiles the few files that we use of a fetched C library.
function(aetext_c_library target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES;INCLUDE")
  list(TRANSFORM arg_FILES PREPEND ${folder}/)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${arg_FILES})
  target_include_directories(${target} PRIVATE ${arg_INCLUDE})
  target_compile_options(${target} PRIVATE -w)
endfunction()

# `folder` holds the headers in the library's own sources. Further arguments are folders in which a system may keep them.
function(aetext_header_library name header repository tag folder)
  aetext_find_header(${name} ${header} ${name} ${ARGN})
  if(NOT ${name}_INCLUDE_DIR)
    aetext_fetch(${name} ${repository} ${tag})
    set(${name}_INCLUDE_DIR ${${name}_SOURCE_DIR}/${folder})
  endif()
  aetext_dependency(${name} INCLUDE ${${name}_INCLUDE_DIR})
endfunction()

aetext_header_library(json nlohmann/json.hpp nlohmann/json v3.11.2 include)
aetext_header_library(cli11 CLI/CLI.hpp CLIUtils/CLI11 v2.1.2 include)
aetext_header_library(utf8 utf8/cpp17.h nemtrif/utfcpp v3.2.3 source utf8cpp)
aetext_header_library(stb stb_image.h nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 .)

# As headers only, because distributions ship no static fmt. The two must be of matching ages.
aetext_find_header(spdlog spdlog/spdlog.h)
aetext_find_header(fmt fmt/format.h)
if(NOT spdlog_INCLUDE_DIR OR NOT fmt_INCLUDE_DIR)
  aetext_fetch(spdlog gabime/spdlog v1.11.0)
  aetext_fetch(fmt fmtlib/fmt 9.1.0)
  set(spdlog_INCLUDE_DIR ${spdlog_SOURCE_DIR}/include)
  set(fmt_INCLUDE_DIR ${fmt_SOURCE_DIR}/include)
endif()
aetext_dependency(fmt INCLUDE ${fmt_INCLUDE_DIR} DEFINE FMT_HEADER_ONLY)
aetext_dependency(spdlog INCLUDE ${spdlog_INCLUDE_DIR} LINK deps::fmt DEFINE SPDLOG_FMT_EXTERNAL)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  aetext_find_library(libuv uv.h uv uv_a)
  if(NOT libuv_FOUND)
    aetext_fetch(libuv libuv/libuv v1.44.2)
    add_subdirectory(${libuv_SOURCE_DIR} ${libuv_BINARY_DIR} EXCLUDE_FROM_ALL)
    target_compile_options(uv_a PRIVATE -w)
    set(libuv_INCLUDE_DIR ${libuv_SOURCE_DIR}/include)
    set(libuv_LIBRARY uv_a)
  endif()
  aetext_dependency(uv INCLUDE ${libuv_INCLUDE_DIR} LINK ${libuv_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS})
endif()

aetext_find_library(minizip minizip/unzip.h minizip)
aetext_find_library(zlib zlib.h z)
if(minizip_FOUND AND zlib_FOUND)
  aetext_dependency(zip INCLUDE ${minizip_INCLUDE_DIR} ${zlib_INCLUDE_DIR} LINK ${minizip_LIBRARY} ${zlib_LIBRARY})
else()
  aetext_fetch(zlib madler/zlib v1.3.1)
  aetext_c_library(fetched_zip ${zlib_SOURCE_DIR} INCLUDE ${zlib_SOURCE_DIR}
                   FILES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/ioapi.c
                         contrib/minizip/unzip.c)
  aetext_dependency(zip INCLUDE ${zlib_SOURCE_DIR} ${zlib_SOURCE_DIR}/contrib LINK fetched_zip)
endif()

# Mbed TLS 4 has no public sha256.h, so it does not count as found.
aetext_find_library(mbedtls mbedtls/sha256.h mbedcrypto)
if(NOT mbedtls_FOUND)
  aetext_fetch(mbedtls Mbed-TLS/mbedtls v2.28.3)
  set(mbedtls_INCLUDE_DIR ${mbedtls_SOURCE_DIR}/include)
  set(mbedtls_LIBRARY fetched_mbedtls)
  aetext_c_library(fetched_mbedtls ${mbedtls_SOURCE_DIR}/library INCLUDE ${mbedtls_INCLUDE_DIR}
                   FILES base64.c constant_time.c platform_util.c sha256.c)
  # With its usual settings, these few files would call for much of the rest.
  set(mbedtls_settings ${PROJECT_BINARY_DIR}/mbedtls_settings.h)
  file(CONFIGURE OUTPUT ${mbedtls_settings} CONTENT "#define MBEDTLS_BASE64_C\n#define MBEDTLS_SHA256_C\n")
  target_compile_definitions(fetched_mbedtls PRIVATE MBEDTLS_CONFIG_FILE="${mbedtls_settings}")
endif()
aetext_dependency(mbedtls INCLUDE ${mbedtls_INCLUDE_DIR} LINK ${mbedtls_LIBRARY})

if(AETEXT_TESTS)
  if(NOT AETEXT_FETCH_ALL)
    find_package(Catch2 QUIET)
  endif()
  if(TARGET Catch2::Catch2WithMain)
    aetext_dependency(catch2 LINK Catch2::Catch2WithMain)
  else()
    aetext_fetch(catch2 catchorg/Catch2 v2.13.10)
    add_library(fetched_catch2 STATIC ${catch2_SOURCE_DIR}/src/catch_with_main.cpp)
    target_include_directories(fetched_catch2 SYSTEM PUBLIC ${catch2_SOURCE_DIR}/single_include)
    target_compile_options(fetched_catch2 PRIVATE -O0)
    aetext_dependency(catch2 LINK fetched_catch2)
  endif()
endif()
