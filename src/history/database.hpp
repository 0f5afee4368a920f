#pragma once

#include "history/stored_names.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/time.hpp"

#include <functional>
#include <map>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

// A thin layer over SQLite. Every failure is an Error that names the file and says what to do.
namespace rca::history {

class Database;

struct Blob {
  std::string_view bytes;
};

/// One use of a prepared statement. Parameters are bound, and a row's columns are read, from left to right.
class Statement {
 public:
  Statement(const Database& database, sqlite3_stmt* statement) : m_database(database), m_statement(statement) {}
  ~Statement();
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;

  template <typename... Values>
  Statement& with(const Values&... values) {
    (bind(values), ...);
    return *this;
  }
  /// Whether there is another row.
  bool step();
  /// Runs it to its end, and returns how many rows it changed.
  std::int64_t run();

  template <typename T>
  T take() {
    if constexpr (std::is_same_v<T, std::string>) {
      return take_bytes();
    } else if constexpr (std::is_same_v<T, Strings>) {
      const std::string text = take_bytes();
      const auto words = split_words(text);
      return {words.begin(), words.end()};
    } else if constexpr (std::is_enum_v<T>) {
      return parse_stored<T>(take_bytes()).value_or(T{});
    } else if constexpr (std::is_same_v<T, std::optional<Time>>) {
      const auto seconds = take_integer();
      return seconds ? T{Time{Seconds{*seconds}}} : std::nullopt;
    } else if constexpr (std::is_same_v<T, Time>) {
      return Time{Seconds{take_integer().value_or(0)}};
    } else {
      return static_cast<T>(take_integer().value_or(0));
    }
  }

 private:
  void bind(std::int64_t value);
  void bind(std::string_view text);
  void bind(Blob blob);
  void bind(std::optional<Time> time);
  void bind(const Strings& words) { bind(join(words, " ")); }
  template <typename Enum>
    requires std::is_enum_v<Enum>
  void bind(Enum value) {
    bind(stored_name(value));
  }
  std::string take_bytes();
  std::optional<std::int64_t> take_integer();

  const Database& m_database;
  sqlite3_stmt* m_statement;
  int m_parameter = 0;
  int m_column = 0;
};

class Database {
 public:
  enum class Mode { read_only, existing, create };

  /// An empty path gives a private database that goes with this object.
  Database(const fs::path& path, Mode mode);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  void execute(const std::string& script);
  /// Prepared once for each text, so a text can't be in use twice at the same time.
  Statement query(const std::string& sql);
  /// All of `work` or nothing, with other writers kept waiting. Inside another, it joins that one.
  void transaction(const std::function<void()>& work);
  void copy_from(Database& source);

  const std::string& name() const { return m_name; }
  /// Throws unless the code is a success.
  void check(int code) const;
  [[noreturn]] void refuse_as_damaged(std::string_view detail) const;

 private:
  std::string m_name;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
  std::map<std::string, sqlite3_stmt*> m_statements;
};

/// 0 for an empty database. Throws Error for one that is no history, or that a newer release wrote.
int schema_version(Database& database);

/// Reads every page, and throws Error if one is damaged.
void check_pages(Database& database);

bool has_current_schema(Database& database);

/// Brings it to this release's version, from nothing if it is empty.
void upgrade_schema(Database& database);

}  // namespace rca::history
