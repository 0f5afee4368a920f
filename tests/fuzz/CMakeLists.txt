# Compiled with the tests too, so that it keeps up with the code. Only the fuzz preset links it.
add_library(fuzzed_readers OBJECT readers.cpp entry.cpp)
rca_compile_as_one(fuzzed_readers)
target_include_directories(fuzzed_readers PRIVATE ..)
target_link_libraries(fuzzed_readers PUBLIC rca_app rca_collect rca_report)

if(RCA_SANITIZE MATCHES "fuzzer")
  add_executable(fuzz-readers)
  target_link_libraries(fuzz-readers PRIVATE fuzzed_readers)
  target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
endif()
