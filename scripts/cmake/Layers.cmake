function(rca_compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RCA_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# rca_layer(NAME [USES layer...] [LIBRARIES target...] [EXCEPT file...])
# Builds src/NAME as the library rca_NAME. Each layer's headers are reached through an include folder of its own,
# so including a layer that USES does not lead to fails to compile.
function(rca_layer name)
  cmake_parse_arguments(arg "" "" "USES;LIBRARIES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp ${name}/*.hpp)
  list(REMOVE_ITEM sources "" ${arg_EXCEPT})
  add_library(rca_${name} STATIC ${sources})
  rca_compile_as_one(rca_${name})

  set(include_dir ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include_dir}/${name} SYMBOLIC)
  target_include_directories(rca_${name} PUBLIC ${include_dir})

  list(TRANSFORM arg_USES PREPEND rca_)
  target_link_libraries(rca_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
endfunction()

# rca_embed(TARGET FUNCTION BASE_DIR file...)
# Adds `std::span<const EmbeddedFile> rca::embedded::FUNCTION()` to the target. The files must be text.
function(rca_embed target function base_dir)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/Embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DBASE_DIR=${base_dir} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
