# The libraries' headers that most files include, compiled once for all targets.

set(empty_source ${PROJECT_BINARY_DIR}/library_headers.cpp)
file(CONFIGURE OUTPUT ${empty_source} CONTENT "")
add_library(library_headers OBJECT ${empty_source})
target_link_libraries(library_headers PRIVATE deps::fmt)
target_compile_options(library_headers PRIVATE -ffp-contract=off)
target_precompile_headers(library_headers PRIVATE <algorithm> <charconv> <chrono> <cmath> <deque> <functional> <map> <memory>
                          <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h>)
