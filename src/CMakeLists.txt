rca_layer(support LIBRARIES CURL::libcurl date::date OpenSSL::Crypto PkgConfig::RE2 yaml-cpp::yaml-cpp)
target_link_libraries(rca_support PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(rca_support PRIVATE RCA_VERSION="${PROJECT_VERSION}")

rca_layer(bundle USES support LIBRARIES LibArchive::LibArchive PkgConfig::ZIP ZLIB::ZLIB)
if(ISAL_FOUND)
  target_link_libraries(rca_bundle PRIVATE PkgConfig::ISAL)
  target_compile_definitions(rca_bundle PRIVATE RCA_HAVE_ISAL)
endif()

rca_layer(github USES bundle)

rca_layer(registry USES support)

rca_layer(signatures USES support LIBRARIES PkgConfig::RE2 EXCEPT signatures/built_in.cpp signatures/compile_main.cpp)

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

rca_layer(evidence USES bundle signatures)

rca_layer(diagnosis USES evidence)

rca_layer(verdict USES diagnosis)

rca_layer(history USES diagnosis LIBRARIES SQLite::SQLite3 ZLIB::ZLIB)

rca_layer(changes USES diagnosis LIBRARIES PkgConfig::GIT2)

rca_layer(trends USES verdict)

rca_layer(report USES trends changes)
file(GLOB page_files CONFIGURE_DEPENDS report/page.*)
rca_embed(rca_report page_files ${CMAKE_CURRENT_SOURCE_DIR}/report ${page_files})

rca_layer(collect USES support)
rca_embed(rca_collect collect_plan ${CMAKE_CURRENT_SOURCE_DIR}/collect ${CMAKE_CURRENT_SOURCE_DIR}/collect/plan.yaml)

rca_layer(triage USES built_in collect github history registry report)
rca_embed(rca_triage default_config ${CMAKE_CURRENT_SOURCE_DIR}/triage ${CMAKE_CURRENT_SOURCE_DIR}/triage/default-config.yaml)

rca_layer(act USES triage)

rca_layer(cli USES act LIBRARIES CLI11::CLI11 EXCEPT cli/main.cpp)
# CLI11 is slow to compile. Even so it stays optimised, since the linker gives its copies of templates to every layer.
set_source_files_properties(cli/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(nightly-rca cli/main.cpp)
target_link_libraries(nightly-rca PRIVATE rca_cli)
