#include "history/store.hpp"

#include "history/codec.hpp"
#include "history/database.hpp"
#include "history/record_fields.hpp"
#include "history/schema.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::history {
namespace {

using diagnosis::Depth;
using evidence::Status;

constexpr std::string_view k_of_leg = "repository = ? AND run_id = ? AND attempt = ? AND lane = ?";

template <typename Record>
const std::string& columns_of() {
  static const std::string k_columns = [] {
    Strings names;
    const Record record;
    each_field(record, [&](const char* name, const auto& /*field*/) { names.emplace_back(name); });
    return join(names, ", ");
  }();
  return k_columns;
}

template <typename Record>
bool insert_row(Database& database, std::string_view verb_and_table, const Record& record) {
  const std::string& columns = columns_of<Record>();
  const Strings marks(std::ranges::count(columns, ',') + 1, "?");
  Statement insert = database.query(fmt::format("{} ({}) VALUES ({})", verb_and_table, columns, join(marks, ",")));
  each_field(record, [&](const char* /*name*/, const auto& field) { insert.with(field); });
  return insert.run() > 0;
}

template <typename Record>
std::vector<Record> read_rows(Statement& rows, const signatures::Catalogue& catalogue) {
  std::vector<Record> records;
  while (rows.step()) {
    Record& record = records.emplace_back();
    each_field(record, [&]<typename Field>(const char* /*name*/, Field& field) { field = rows.take<Field>(); });
    if (!record.fingerprint.empty()) {
      record.fingerprint = catalogue.current_fingerprint(record.fingerprint);
    }
  }
  return records;
}

// The plus sign keeps SQLite from walking the whole time index to find one run.
std::string_view time_column(const Selection& selection) {
  return selection.run_id == 0 ? "created" : "+created";
}

// The same parameters in every case, but only the conditions that apply, so that the right index is chosen.
std::string condition_for(const Selection& selection) {
  return fmt::format("{0}{1}{2}{3} >= ?4 AND {3} < ?5", selection.repository.empty() ? "" : "repository = ?1 AND ",
                     selection.workflow.empty() ? "" : "workflow = ?2 AND ",
                     selection.run_id == 0 ? "" : "run_id = ?3 AND ", time_column(selection));
}

void bind_selection(Statement& statement, const Selection& selection) {
  statement.with(selection.repository, selection.workflow, selection.run_id, selection.from, selection.to);
}

// It stands for a whole run whose legs are not known yet.
bool is_placeholder(const Outcome& outcome) {
  return outcome.depth == Depth::listed ||
         (outcome.status == Status::running && outcome.lane.name == outcome.lane.workflow);
}

auto fullness(const Outcome& outcome) {
  return std::tuple(outcome.status != Status::running, outcome.depth, outcome.sources, !outcome.incomplete);
}

void remove_leg(Database& database, const Outcome& leg) {
  for (const char* table : {"outcomes", "evidence"}) {
    database.query(fmt::format("DELETE FROM {} WHERE {}", table, k_of_leg))
        .with(leg.repository, leg.run_id, leg.attempt, leg.lane.name)
        .run();
  }
}

std::unique_ptr<Database> open_database(const fs::path& path, Access access) {
  using Mode = Database::Mode;
  std::error_code ignored;
  const bool exists = !path.empty() && fs::exists(path, ignored);
  if (exists && fs::is_directory(path, ignored)) {
    throw Error(fmt::format("the history {} is a folder; name a file", path.string()));
  }
  if (access == Access::read && !exists) {
    throw Error(fmt::format("there is no history at {}; `nightly-rca night` makes one", path.string()));
  }
  std::unique_ptr<Database> database;
  if (access == Access::private_copy) {
    database = std::make_unique<Database>("", Mode::create);
    if (exists) {
      Database original(path, Mode::read_only);
      schema_version(original);
      check_pages(original);
      database->copy_from(original);
    }
  } else {
    fs::create_directories(path.parent_path(), ignored);
    // Even a reader opens it for writing where it may, to roll back what a killed process left.
    database = std::make_unique<Database>(path, access == Access::read ? Mode::existing : Mode::create);
    if (schema_version(*database) > 0 && access == Access::write) {
      check_pages(*database);
    }
  }
  upgrade_schema(*database);
  return database;
}

}  // namespace

Store::Store(const fs::path& path, Access access, const signatures::Catalogue& catalogue)
    : m_database(open_database(path, access)),
      m_catalogue(catalogue),
      m_is_lasting(!path.empty() && access == Access::write) {}

Store::~Store() = default;

void Store::transaction(const std::function<void()>& work) {
  m_database->transaction(work);
}

bool Store::put(const Entry& entry) {
  const Outcome& fresh = entry.outcome;
  bool is_kept = false;
  transaction([&] {
    std::vector<Outcome> replaced;
    for (Outcome& old : outcomes({.repository = fresh.repository, .run_id = fresh.run_id})) {
      if (old.attempt != fresh.attempt) {
        continue;
      }
      const bool is_same_leg = old.lane.name == fresh.lane.name;
      if (!is_same_leg && !is_placeholder(old) && !is_placeholder(fresh)) {
        continue;
      }
      const bool is_fuller = is_placeholder(old) == is_placeholder(fresh) || is_same_leg
                                 ? fullness(fresh) > fullness(old)
                                 : is_placeholder(old);
      if (!is_fuller) {
        if (is_same_leg && old.incomplete && !fresh.incomplete && fresh.depth == Depth::logs) {
          old.incomplete = false;  // GitHub has no more to give
          revise(old);
        }
        return;
      }
      replaced.push_back(std::move(old));
    }
    for (const Outcome& old : replaced) {
      remove_leg(*m_database, old);
    }
    is_kept = insert_row(*m_database, "INSERT INTO outcomes", fresh);
    if (entry.evidence) {
      m_database
          ->query("INSERT OR REPLACE INTO evidence (repository, run_id, attempt, lane, packed) VALUES (?,?,?,?,?)")
          .with(fresh.repository, fresh.run_id, fresh.attempt, fresh.lane.name, Blob{pack(*entry.evidence)})
          .run();
    }
  });
  return is_kept;
}

void Store::revise(const Outcome& outcome) {
  insert_row(*m_database, "INSERT OR REPLACE INTO outcomes", outcome);
}

std::vector<Outcome> Store::outcomes(const Selection& selection) const {
  Statement rows =
      m_database->query(fmt::format("SELECT {} FROM outcomes WHERE {} ORDER BY repository, {}, run_id, attempt, lane",
                                    columns_of<Outcome>(), condition_for(selection), time_column(selection)));
  bind_selection(rows, selection);
  return read_rows<Outcome>(rows, m_catalogue);
}

std::optional<evidence::Evidence> Store::evidence(const Outcome& outcome) const {
  Statement row = m_database->query(fmt::format("SELECT packed FROM evidence WHERE {}", k_of_leg));
  if (!row.with(outcome.repository, outcome.run_id, outcome.attempt, outcome.lane.name).step()) {
    return std::nullopt;
  }
  try {
    return unpack(row.take<std::string>());
  } catch (const Error& error) {
    m_database->refuse_as_damaged(fmt::format("run {}: {}", outcome.run_id, error.what()));
  }
}

Strings Store::repositories() const {
  Strings names;
  for (Statement rows = m_database->query("SELECT DISTINCT repository FROM outcomes ORDER BY 1"); rows.step();) {
    names.push_back(rows.take<std::string>());
  }
  return names;
}

bool Store::log_advice(const Advice& advice) {
  bool is_new = true;
  transaction([&] {
    for (const Advice& old : this->advice({.repository = advice.repository, .run_id = advice.run_id})) {
      if (old.attempt == advice.attempt && old.lane == advice.lane) {
        is_new = std::tie(old.category, old.fingerprint, old.verdict) !=
                 std::tie(advice.category, advice.fingerprint, advice.verdict);
      }
    }
    is_new = is_new && merge_advice(advice);
  });
  return is_new;
}

bool Store::merge_advice(const Advice& advice) {
  return insert_row(*m_database, "INSERT OR IGNORE INTO advice", advice);
}

std::vector<Advice> Store::advice(const Selection& selection) const {
  Statement rows = m_database->query(
      fmt::format("SELECT {} FROM advice WHERE (repository, run_id) IN (SELECT repository, run_id FROM outcomes "
                  "WHERE {}) ORDER BY given, rowid",
                  columns_of<Advice>(), condition_for(selection)));
  bind_selection(rows, selection);
  return read_rows<Advice>(rows, m_catalogue);
}

void Store::mark_listed(const std::string& repository, const std::string& scope, Time from, Time to) {
  if (listed_until(repository, scope, from) >= to) {
    return;
  }
  const std::string touching = "FROM listings WHERE repository = ?1 AND scope = ?2 AND until >= ?3 AND since <= ?4";
  transaction([&] {
    {
      Statement hull = m_database->query("SELECT min(since), max(until) " + touching);
      hull.with(repository, scope, from, to).step();
      from = std::min(from, hull.take<std::optional<Time>>().value_or(from));
      to = std::max(to, hull.take<std::optional<Time>>().value_or(to));
    }
    m_database->query("DELETE " + touching).with(repository, scope, from, to).run();
    m_database->query("INSERT INTO listings VALUES (?,?,?,?)").with(repository, scope, from, to).run();
  });
}

Time Store::listed_until(const std::string& repository, const std::string& scope, Time from) const {
  Statement row = m_database->query(
      "SELECT until FROM listings WHERE repository = ?1 AND scope = ?2 AND since <= ?3 AND until > ?3");
  return row.with(repository, scope, from).step() ? row.take<Time>() : from;
}

void Store::keep_answer(const std::string& repository, const std::string& question, const std::string& answer) {
  m_database->query("INSERT OR REPLACE INTO answers VALUES (?,?,?,?)").with(repository, question, answer, now()).run();
}

std::optional<std::string> Store::answer(const std::string& repository, const std::string& question) const {
  Statement row = m_database->query("SELECT answer FROM answers WHERE repository = ? AND question = ?");
  return row.with(repository, question).step() ? std::optional(row.take<std::string>()) : std::nullopt;
}

void Store::prune(Time before) {
  transaction([&] {
    for (const char* table : {"evidence", "advice", "outcomes"}) {
      m_database
          ->query(fmt::format("DELETE FROM {} WHERE (repository, run_id) IN (SELECT repository, run_id FROM outcomes "
                              "WHERE created < ?)",
                              table))
          .with(before)
          .run();
    }
    m_database->query("DELETE FROM answers WHERE given < ?").with(before).run();
    m_database->query("DELETE FROM listings WHERE until <= ?").with(before).run();
    m_database->query("UPDATE listings SET since = max(since, ?)").with(before).run();
  });
  m_database->execute("VACUUM");
}

}  // namespace rca::history
