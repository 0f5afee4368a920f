# Run by rca_embed: writes FILES into OUTPUT as raw string literals.
file(WRITE ${OUTPUT} "#include \"support/embedded.hpp\"\nnamespace rca::embedded {\n"
                     "std::span<const EmbeddedFile> ${FUNCTION}() {\n  using namespace std::string_view_literals;\n"
                     "  static constexpr EmbeddedFile k_files[] = {\n")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${BASE_DIR} ${path})
  file(READ ${path} text)
  file(APPEND ${OUTPUT} "{\"${name}\", R\"rca_embed(${text})rca_embed\"sv},\n")
endforeach()
file(APPEND ${OUTPUT} "  };\n  return k_files;\n}\n}\n")
