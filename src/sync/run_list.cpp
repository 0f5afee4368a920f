#include "sync/run_list.hpp"

#include "history/redaction.hpp"
#include "history/store.hpp"
#include "support/parallel.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

namespace rca::sync {
namespace {

constexpr std::array<std::string_view, 2> k_trusted_events = {"schedule", "workflow_dispatch"};
constexpr unsigned k_lists_at_once = 6;
constexpr int k_most_unfiltered_pages = 20;
/// The filtered list has been seen weeks behind, but no more.
constexpr std::chrono::days k_longest_index_lag{45};

class StoredPages : public github::PageMemory {
 public:
  StoredPages(history::Store& store, const Redactor& redactor) : m_store(store), m_redactor(redactor) {}

  Json recall(const std::string& address) override {
    const std::scoped_lock lock(m_mutex);
    const auto page = m_store.page(address);
    return page ? parse_json(*page) : Json();
  }

  void keep(const std::string& address, Json page) override {
    history::redact_record(page["runs"], m_redactor);
    const std::scoped_lock lock(m_mutex);
    m_store.keep_page(address, dump_json(page));
  }

 private:
  history::Store& m_store;
  const Redactor& m_redactor;
  std::mutex m_mutex;
};

/// A page can only be found unchanged at the same address, so a repository is listed by whole weeks. One workflow has
/// few runs, and is listed at once.
std::vector<Period> stretches_of(Period range, bool is_one_workflow) {
  const Time from = std::chrono::floor<std::chrono::weeks>(range.from);
  const Time to = std::chrono::ceil<std::chrono::weeks>(range.to);
  if (is_one_workflow) {
    return {{from, to}};
  }
  std::vector<Period> weeks;
  for (Time week = from; week < to; week += std::chrono::weeks{1}) {
    weeks.push_back({week, week + std::chrono::weeks{1}});
  }
  return weeks;
}

/// Up to the newest scheduled run that it gave, the filtered list is not behind.
Time indexed_until(const std::map<std::int64_t, github::RunRecord>& runs, Time from) {
  std::map<std::string, Time> newest;
  for (const auto& [id, record] : runs) {
    newest[record.run.event] = std::max(newest[record.run.event], *record.run.created);
  }
  if (newest.empty()) {
    return from;
  }
  return newest.contains("schedule") ? newest["schedule"] : newest.begin()->second;
}

}  // namespace

bool is_trusted(const Run& run, const github::Repository& repository) {
  return std::ranges::count(k_trusted_events, run.event) > 0 && !run.branch.empty() &&
         run.branch == repository.default_branch && run.repository == repository.full_name &&
         (run.head_repository.empty() || run.head_repository == run.repository) && run.created;
}

RunList list_trusted_runs(const Sources& sources, const github::Repository& repository, const std::string& workflow,
                          Period range, const Redactor& redactor) {
  StoredPages pages(sources.store, redactor);
  std::vector<github::RunQuery> queries;
  for (const Period stretch : stretches_of(range, !workflow.empty())) {
    for (const std::string_view event : k_trusted_events) {
      queries.push_back({.from = stretch.from,
                         .to = stretch.to - Seconds{1},
                         .event = std::string(event),
                         .branch = repository.default_branch,
                         .workflow = workflow});
    }
  }
  std::vector<std::vector<github::RunRecord>> lists(queries.size());
  parallel_for(queries.size(), k_lists_at_once,
               [&](std::size_t i) { lists[i] = sources.github->runs(repository.full_name, queries[i], &pages); });
  std::map<std::int64_t, github::RunRecord> runs;
  for (std::vector<github::RunRecord>& records : lists) {
    for (github::RunRecord& record : records) {
      if (is_trusted(record.run, repository)) {
        runs[record.run.id] = std::move(record);
      }
    }
  }

  RunList list;
  if (const Time indexed = indexed_until(runs, range.from);
      indexed < range.to && now() < range.to + k_longest_index_lag) {
    github::NewestRuns newest =
        sources.github->newest_runs(repository.full_name, workflow, indexed, k_most_unfiltered_pages, &pages);
    bool is_behind = false;
    for (github::RunRecord& record : newest.runs) {
      if (is_trusted(record.run, repository) && range.holds(*record.run.created)) {
        is_behind |= runs.insert_or_assign(record.run.id, record).second && record.run.status == "completed";
      }
    }
    list.may_lack_runs = !newest.is_whole && (is_behind || indexed + std::chrono::days{2} < std::min(range.to, now()));
  }
  for (auto& [id, record] : runs) {
    if (range.holds(*record.run.created)) {
      list.runs.push_back(std::move(record));
    }
  }
  return list;
}

}  // namespace rca::sync
