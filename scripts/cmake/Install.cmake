include(GNUInstallDirs)

# Libraries outside the system's folders, such as a conda environment's, must still be found once it is installed.
set_target_properties(nightly-rca PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS nightly-rca)

set(man_page ${PROJECT_BINARY_DIR}/nightly-rca.1)
configure_file(docs/nightly-rca.1.in ${man_page} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${man_page}.gz PATHS ${man_page} FORMAT raw COMPRESSION GZip)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(completion ${PROJECT_BINARY_DIR}/completion)
install(FILES ${completion}.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME nightly-rca)
install(FILES ${completion}.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _nightly-rca)
install(FILES ${completion}.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME nightly-rca.fish)

install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs sample-runs workflows TYPE DOC PATTERN *.in EXCLUDE)
# The manual links to these by their places in the repository.
foreach(file README.md CHANGELOG.md LICENSE signatures/fragments.yaml src/collect/plan.yaml src/config/default-config.yaml)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()

# These libraries are headers, and so part of the binary. Their licences ask that their notices go with it.
foreach(package libcli11-dev libhowardhinnant-date-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The nightly-rca project" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION
    "Reads a GitHub Actions run, saved logs or a cluster, names the cause with the\n"
    "lines that show it, and says whether a rerun will help. Also makes a morning\n"
    "digest and a weekly flake report.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gh, kubectl | kubernetes-client")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
include(CPack)
