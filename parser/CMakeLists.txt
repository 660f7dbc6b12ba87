file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(aetext_parser STATIC ${sources})
add_library(aetext::parser ALIAS aetext_parser)
target_include_directories(aetext_parser PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(aetext_parser PUBLIC cxx_std_20)
set_target_properties(aetext_parser PROPERTIES EXPORT_NAME parser)
aetext_configure_target(aetext_parser)

# For find_package(aetext).
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/aetext)
# What builds against one release builds against every later one.
write_basic_package_version_file(aetextConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS aetext_parser EXPORT aetext INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT aetext NAMESPACE aetext:: FILE aetextConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/aetextConfigVersion.cmake DESTINATION ${package_folder})
