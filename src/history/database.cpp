#include "history/database.hpp"

#include "support/error.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cstring>

namespace rca::history {
namespace {

constexpr int k_lock_wait_seconds = 60;

}  // namespace

Statement::~Statement() {
  sqlite3_reset(m_statement);
}

bool Statement::step() {
  m_column = 0;
  const int code = sqlite3_step(m_statement);
  m_database.check(code);
  return code == SQLITE_ROW;
}

std::int64_t Statement::run() {
  while (step()) {
  }
  return sqlite3_changes(sqlite3_db_handle(m_statement));
}

void Statement::bind(std::int64_t value) {
  m_database.check(sqlite3_bind_int64(m_statement, ++m_parameter, value));
}

void Statement::bind(std::string_view text) {
  m_database.check(sqlite3_bind_text64(m_statement, ++m_parameter, text.empty() ? "" : text.data(), text.size(),
                                       SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
  m_database.check(
      sqlite3_bind_blob64(m_statement, ++m_parameter, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bind(std::optional<Time> time) {
  if (time) {
    bind(std::int64_t{time->time_since_epoch().count()});
  } else {
    m_database.check(sqlite3_bind_null(m_statement, ++m_parameter));
  }
}

std::string Statement::take_bytes() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, m_column));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement, m_column++));
  return bytes == nullptr ? "" : std::string(bytes, size);
}

std::optional<std::int64_t> Statement::take_integer() {
  const int column = m_column++;
  if (sqlite3_column_type(m_statement, column) == SQLITE_NULL) {
    return std::nullopt;
  }
  return sqlite3_column_int64(m_statement, column);
}

Database::Database(const fs::path& path, Mode mode)
    : m_name(path.empty() ? "the temporary history" : "the history " + path.string()),
      m_handle(nullptr, sqlite3_close) {
  const int access = mode == Mode::read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  const int flags = access | (mode == Mode::create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_NOMUTEX;
  // An absolute path is never taken for ":memory:" or a URI.
  const std::string file = path.empty() ? "" : fs::absolute(path).string();
  sqlite3* handle = nullptr;
  const int code = sqlite3_open_v2(file.c_str(), &handle, flags, nullptr);
  m_handle.reset(handle);
  check(code);
  sqlite3_busy_timeout(handle, k_lock_wait_seconds * 1000);
  // The file may come from anywhere, as an artifact does.
  sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

Database::~Database() {
  for (const auto& [sql, statement] : m_statements) {
    sqlite3_finalize(statement);
  }
}

void Database::execute(const std::string& script) {
  check(sqlite3_exec(m_handle.get(), script.c_str(), nullptr, nullptr, nullptr));
}

Statement Database::query(const std::string& sql) {
  sqlite3_stmt*& statement = m_statements[sql];
  if (statement == nullptr) {
    check(sqlite3_prepare_v2(m_handle.get(), sql.c_str(), -1, &statement, nullptr));
  }
  return {*this, statement};
}

void Database::transaction(const std::function<void()>& work) {
  if (sqlite3_get_autocommit(m_handle.get()) == 0) {
    work();
    return;
  }
  execute("BEGIN IMMEDIATE");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::copy_from(Database& source) {
  sqlite3_backup* backup = sqlite3_backup_init(m_handle.get(), "main", source.m_handle.get(), "main");
  if (backup == nullptr) {
    check(sqlite3_errcode(m_handle.get()));
  }
  const int code = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  check(code);
}

void Database::check(int code) const {
  switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:  // such as a table that is gone
      refuse_as_damaged(sqlite3_errmsg(m_handle.get()));
    case SQLITE_FULL:
      throw Error(fmt::format("can't write {}: the disk is full. What it held is intact; free some space", m_name));
    case SQLITE_BUSY:
      throw Error(fmt::format("another process has kept {} locked for {} s; try again when it has ended", m_name,
                              k_lock_wait_seconds));
    case SQLITE_READONLY:
      throw Error(fmt::format("can't write {} or its folder; --history-read-only uses it without writing", m_name));
    default:
      const int cause = sqlite3_system_errno(m_handle.get());
      throw Error(fmt::format("can't use {}: {}{}", m_name, sqlite3_errstr(code),
                              cause == 0 ? "" : fmt::format(" ({})", std::strerror(cause))));
  }
}

void Database::refuse_as_damaged(std::string_view detail) const {
  throw Error(fmt::format(
      "{} is damaged, or is no history file ({}). It was left as it is. Restore a copy, or move it away: the next run "
      "rebuilds what GitHub still has",
      m_name, detail));
}

}  // namespace rca::history
