#pragma once

#include "helpers/nights.hpp"
#include "history/exchange.hpp"
#include "signatures/built_in.hpp"
#include "signatures/catalogue.hpp"
#include "support/error.hpp"

#include <gmock/gmock.h>

namespace rca::history {

/// A failure with one log that holds this line.
inline Entry entry_with_line(int night, const std::string& line = "ValueError: no such layer") {
  Outcome outcome = test::outcome_by_letter('U', night);
  outcome.sources = 1;
  const Run run{.id = outcome.run_id, .repository = outcome.repository, .created = outcome.created};
  return {outcome, Evidence{.run = run,
                            .lane = outcome.lane,
                            .status = Status::failed,
                            .logs = {{.file = "decode.log", .pod = "decode", .excerpt = {{{7, line}}}}}}};
}

inline std::string exported(const Store& store) {
  std::string text;
  export_history(store, {}, [&](std::string_view line) { text += line; });
  return text;
}

inline auto throws_error(const std::string& part) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(part));
}

class HistoryFile : public testing::Test {
 protected:
  Store open(Access access = Access::write) const { return {m_path, access, m_catalogue}; }
  Store scratch() const { return {"", Access::write, m_catalogue}; }

  TempDir m_folder;
  fs::path m_path = m_folder.path() / "state/history.db";
  signatures::Catalogue m_catalogue = signatures::load_catalogue();
};

}  // namespace rca::history
