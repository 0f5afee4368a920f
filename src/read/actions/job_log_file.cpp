#include "read/actions/job_log_file.hpp"

#include "read/actions/job_log.hpp"
#include "read/actions/page_copy.hpp"
#include "read/logs/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace rca::read {
namespace {

constexpr std::size_t k_most_jobs_in_file = 500;

/// What `gh run view --log` puts before each line.
struct GhColumns {
  std::string_view job;
  std::string_view step;
  std::string_view rest;
};

/// A Windows console turns the byte-order mark before a timestamp into three other characters.
std::string_view without_garbled_mark(std::string_view text) {
  const std::string_view rest{std::ranges::find_if(text, [](unsigned char byte) { return byte < 0x80; }), text.end()};
  return rest.size() != text.size() && starts_with_stamp(rest) ? rest : text;
}

std::optional<GhColumns> gh_columns(std::string_view line) {
  const std::string_view after_job = after(line, "\t");
  const std::string_view rest = without_garbled_mark(after(after_job, "\t"));
  if (!starts_with_stamp(rest)) {
    return std::nullopt;
  }
  return GhColumns{before(line, "\t"), before(after_job, "\t"), rest};
}

/// Takes gh's additions off each line, and gives it to the reader of its job.
class JobSplitter {
 public:
  JobSplitter(const std::string& file, const Job* job, const ReadOptions& options)
      : m_file(file), m_job(job), m_options(options) {
    m_reader.emplace(file, job, options, m_facts);
  }

  void feed(std::int64_t number, std::string_view line) {
    // gh writes the escape character of colour codes as two.
    static const Regex k_caret_code(R"(\^\[(?:\[[0-9;?]*[mKJHGABCDhl]|\(B))");
    line = without_columns(line);
    if (starts_with_stamp(line) && line.substr(k_stamp_bytes).starts_with(" Current runner version: '")) {
      if (m_saw_first_line) {
        next_job();
      }
      m_saw_first_line = true;
    }
    if (!m_reader) {
      return;
    }
    if (line.find('^') != std::string_view::npos && contains(line, "^[")) {
      m_reader->feed(number, k_caret_code.replace_all(line, ""));
    } else {
      m_reader->feed(number, line);
    }
  }

  FileFacts finish() {
    end_job();
    FileFacts first = std::move(m_jobs.front());
    first.more_jobs.assign(std::make_move_iterator(m_jobs.begin() + 1), std::make_move_iterator(m_jobs.end()));
    return first;
  }

 private:
  std::string_view without_columns(std::string_view line) {
    // The later lines of a message have the columns, but no timestamp.
    if (!m_columns.empty() && line.starts_with(m_columns)) {
      return without_garbled_mark(line.substr(m_columns.size()));
    }
    const auto columns = starts_with_stamp(line) ? std::nullopt : gh_columns(line);
    if (!columns) {
      return without_garbled_mark(line);
    }
    if (!m_columns.empty() && before(m_columns, "\t") != columns->job) {
      next_job();
    }
    m_columns = fmt::format("{}\t{}\t", columns->job, columns->step);
    if (m_reader) {
      m_facts.job = shorten(m_options.redactor.clean(columns->job), k_most_job_name_bytes);
      m_reader->name_step(columns->step == "UNKNOWN STEP" ? "" : columns->step);
    }
    return columns->rest;
  }

  void end_job() {
    if (m_reader) {
      m_reader->finish();
      m_reader.reset();
      m_jobs.push_back(std::exchange(m_facts, {}));
    }
  }

  void next_job() {
    if (m_job != nullptr) {
      return;
    }
    end_job();
    m_saw_first_line = false;
    if (m_jobs.size() < k_most_jobs_in_file) {
      m_reader.emplace(m_file, nullptr, m_options, m_facts);
    } else {
      add_once(m_jobs.front().gaps, fmt::format("{}: only the first {} jobs were read", m_file, k_most_jobs_in_file));
    }
  }

  const std::string& m_file;
  const Job* m_job;
  const ReadOptions& m_options;
  std::vector<FileFacts> m_jobs;
  FileFacts m_facts;
  std::optional<JobLogReader> m_reader;
  std::string m_columns;
  bool m_saw_first_line = false;
};

FileFacts read_page_copy(const OpenFile& file) {
  FileFacts facts;
  JobLogReader reader(file.name, file.job, file.options, facts, JobLogReader::Form::page_copy);
  PageCopy copy(file.start, reader);
  file.read_lines([&](std::int64_t number, std::string_view line) { copy.feed(number, line); });
  copy.finish();
  reader.finish();
  return facts;
}

}  // namespace

bool is_job_log_file(const OpenFile& file) {
  return file.job != nullptr || is_job_log(file.start) || (!is_source_text(file.name) && is_page_copy(file.start));
}

FileFacts read_job_logs(const OpenFile& file) {
  if (is_page_copy(file.start)) {
    return read_page_copy(file);
  }
  JobSplitter splitter(file.name, file.job, file.options);
  file.read_lines([&](std::int64_t number, std::string_view line) { splitter.feed(number, line); });
  return splitter.finish();
}

}  // namespace rca::read
