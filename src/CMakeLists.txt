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

rca_layer(signatures USES support LIBRARIES PkgConfig::RE2)

rca_layer(evidence USES bundle signatures)

rca_layer(diagnosis USES evidence)

rca_layer(verdict USES diagnosis)

rca_layer(history USES diagnosis LIBRARIES SQLite::SQLite3 ZLIB::ZLIB)

rca_layer(changes USES diagnosis LIBRARIES PkgConfig::GIT2)

rca_layer(trends USES verdict)

rca_layer(report USES trends changes)

rca_layer(collect USES support)

rca_layer(triage USES collect github history registry report)

rca_layer(cli USES triage LIBRARIES CLI11::CLI11 EXCEPT cli/main.cpp)
