# Lets `target` include the table of components as a list of bytes: "schema/components.inc". As a string literal it
# would soon be longer than compilers must take.
function(aetext_embed_components target)
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(table ${PROJECT_SOURCE_DIR}/server/schema/tables/components.aetext)
  file(READ ${table} digits HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${digits}")
  file(GENERATE OUTPUT ${generated}/schema/components.inc CONTENT "${bytes}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
  target_include_directories(${target} PRIVATE ${generated})
endfunction()
