rca_layer(support LIBRARIES date::date OpenSSL::Crypto PkgConfig::RE2 PkgConfig::UTF8PROC Iconv::Iconv yaml-cpp::yaml-cpp)
target_link_libraries(rca_support PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

rca_layer(net USES support LIBRARIES CURL::libcurl)
target_compile_definitions(rca_net PRIVATE RCA_VERSION="${PROJECT_VERSION}")

rca_layer(redaction USES support)

rca_layer(model USES support)

rca_layer(config USES model)
rca_embed(rca_config default_config ${CMAKE_CURRENT_SOURCE_DIR}/config ${CMAKE_CURRENT_SOURCE_DIR}/config/default-config.yaml)

rca_layer(input USES model LIBRARIES LibArchive::LibArchive PkgConfig::ISAL PkgConfig::ZIP)

rca_layer(github USES input net redaction)

rca_layer(registry USES net)

rca_layer(signatures USES model redaction LIBRARIES PkgConfig::RE2 EXCEPT signatures/built_in.cpp signatures/compile_main.cpp)

# The built-in signatures are a library of their own, since the program that compiles them needs the rest of the layer.
add_executable(compile-signatures signatures/compile_main.cpp)
target_link_libraries(compile-signatures PRIVATE rca_signatures)
set(signatures_dir ${PROJECT_SOURCE_DIR}/signatures)
set(compiled_signatures ${CMAKE_CURRENT_BINARY_DIR}/signatures.compiled)
file(GLOB_RECURSE signature_files CONFIGURE_DEPENDS ${signatures_dir}/*.yaml)
add_custom_command(OUTPUT ${compiled_signatures} COMMAND compile-signatures ${signatures_dir} ${compiled_signatures}
                   DEPENDS compile-signatures ${signature_files} COMMENT "Compiling the signatures")
add_library(rca_built_in STATIC signatures/built_in.cpp)
target_link_libraries(rca_built_in PUBLIC rca_signatures)
rca_embed(rca_built_in signature_files ${signatures_dir} ${signature_files})
rca_embed(rca_built_in compiled_signatures ${CMAKE_CURRENT_BINARY_DIR} ${compiled_signatures})

rca_layer(read USES config input signatures LIBRARIES EXPAT::EXPAT)
file(GLOB kind_files CONFIGURE_DEPENDS diagnose/systems/*.yaml)
rca_embed(rca_read kind_files ${CMAKE_CURRENT_SOURCE_DIR} ${kind_files} ${CMAKE_CURRENT_SOURCE_DIR}/read/kubectl/kinds.yaml)

rca_layer(diagnose USES config signatures)

rca_layer(verdict USES model)

rca_layer(history USES diagnose LIBRARIES SQLite3::SQLite3 PkgConfig::ISAL)

rca_layer(changes USES diagnose LIBRARIES PkgConfig::GIT2)

rca_layer(trends USES verdict)

rca_layer(document USES support)
file(GLOB page_files CONFIGURE_DEPENDS document/page/*)
rca_embed(rca_document page_files ${CMAKE_CURRENT_SOURCE_DIR}/document/page ${page_files})

rca_layer(report USES document signatures trends)

rca_layer(collect USES redaction)
rca_embed(rca_collect collect_plan ${CMAKE_CURRENT_SOURCE_DIR}/collect ${CMAKE_CURRENT_SOURCE_DIR}/collect/plan.yaml)

rca_layer(sync USES built_in changes github history read trends)
# By these a history knows whether its failures were diagnosed by this program.
set(engine_checksums ${CMAKE_CURRENT_BINARY_DIR}/engine.sha256)
file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} diagnose/*pp model/*pp signatures/*pp)
add_custom_command(OUTPUT ${engine_checksums} COMMAND ${CMAKE_COMMAND} -E sha256sum ${engine_files} > ${engine_checksums}
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS ${engine_files} COMMENT "Summing the engine" VERBATIM)
rca_embed(rca_sync engine_checksums ${CMAKE_CURRENT_BINARY_DIR} ${engine_checksums})

rca_layer(app USES registry sync)

rca_layer(act USES app report)

rca_layer(cli USES act collect LIBRARIES CLI11::CLI11 EXCEPT cli/main.cpp)
target_compile_definitions(rca_cli PRIVATE RCA_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile. Even so it stays optimised, since the linker gives its copies of templates to every layer.
set_source_files_properties(cli/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(nightly-rca cli/main.cpp)
target_link_libraries(nightly-rca PRIVATE rca_cli)
foreach(shell bash zsh fish)
  set(script ${PROJECT_BINARY_DIR}/completion.${shell})
  add_custom_command(TARGET nightly-rca POST_BUILD COMMAND nightly-rca completion ${shell} > ${script}
                     BYPRODUCTS ${script} VERBATIM)
endforeach()

# No log passes through these, and at this level they compile in two thirds of the time.
foreach(layer net config github registry verdict history changes trends document report collect sync app act cli)
  target_compile_options(rca_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# The sanitized tests spend most of their time in these.
if(RCA_SANITIZE)
  foreach(layer support redaction input signatures)
    target_compile_options(rca_${layer} PRIVATE -O1)
  endforeach()
endif()
