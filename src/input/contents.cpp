#include "input/bundle.hpp"
#include "support/error.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

// How a Bundle walks folders and lists archives, within the limits.
namespace rca::input {
namespace {

constexpr int k_max_archive_depth = 3;
constexpr std::int64_t k_max_left_out_gaps = 20;
constexpr std::size_t k_max_name_in_gap = 200;

std::string past_entry_limit(const Limits& limits) {
  return fmt::format("more than {} files (limits.entries)", limits.entries);
}

/// In falling order, so that a stack gives them back in rising order.
std::vector<fs::directory_entry> folder_items(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::directory_entry> items;
  for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator(); item.increment(error)) {
    items.push_back(*item);
  }
  if (error) {
    throw Error(error.message());
  }
  std::ranges::sort(items, std::greater{}, [](const auto& item) -> const auto& { return item.path().native(); });
  return items;
}

bool links_inside(const fs::path& link, const fs::path& root) {
  std::error_code error;
  return fs::canonical(link, error).native().starts_with((root / "").native());
}

/// Damage and limits become the returned text. A disk that can't be written ends the work.
template <typename Work>
std::string problem_of(const Work& work) {
  try {
    work();
    return "";
  } catch (const WriteError&) {
    throw;
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

void Bundle::add_path(const fs::path& path, const std::string& prefix) {
  m_files_left = m_limits.entries;
  const std::size_t gaps_before = m_gaps.size();
  const std::size_t entries_before = m_entries.size();
  const Place place{prefix + (path == "-" ? "stdin" : printable(path.filename().native())), prefix,
                    m_limits.inflated_bytes};
  std::error_code error;
  const fs::file_status status = path == "-" ? fs::file_status() : fs::status(path, error);
  if (fs::is_directory(status)) {
    add_folder(fs::canonical(path, error), prefix);
  } else if (fs::is_regular_file(status)) {
    add_file(path, place);
  } else {
    add_stream(path, place);
  }
  if (m_entries.size() == entries_before && m_gaps.size() == gaps_before) {
    throw Error("it holds no files");
  }
}

void Bundle::add_entry(std::string name, Entry entry) {
  if (m_entries.contains(name)) {
    leave_out(name, "a second file has this name; only the first was read");
  } else {
    m_entries.emplace(std::move(name), std::move(entry));
  }
}

void Bundle::add_gap(Gap gap) {
  if (std::ranges::count(m_gaps, gap) == 0) {
    m_gaps.push_back(std::move(gap));
  }
}

void Bundle::leave_out(const std::string& name, std::string_view why) {
  add_gap({GapKind::unreadable,
           ++m_left_out <= k_max_left_out_gaps
               ? fmt::format("{}: {}", shorten(printable(name), k_max_name_in_gap), why)
               : fmt::format("more than {} files were left out; only the first are named", k_max_left_out_gaps)});
}

fs::path Bundle::spool(ByteSource& source) {
  if (!m_spool) {
    m_spool = std::make_unique<TempDir>();
  }
  fs::path file = m_spool->path() / std::to_string(++m_spooled);
  copy_to_file(source, file);
  return file;
}

void Bundle::add_folder(const fs::path& root, const std::string& prefix) {
  const std::size_t root_length = (root / "").native().size();
  for (auto waiting = folder_items(root); !waiting.empty();) {
    const fs::directory_entry item = std::move(waiting.back());
    waiting.pop_back();
    const std::string name = prefix + printable(item.path().native().substr(root_length));
    if (is_clutter(item.path().filename().native())) {
      continue;
    }
    if (--m_files_left < 0) {
      add_gap({GapKind::unreadable,
               fmt::format("{} and what follows it were left out: {}", name, past_entry_limit(m_limits))});
      return;
    }
    const std::string problem = problem_of([&] {
      if (std::error_code error; item.is_symlink(error) || !item.is_directory(error)) {
        add_folder_item(item, root, name);
      } else {
        ++m_files_left;
        std::ranges::move(folder_items(item.path()), std::back_inserter(waiting));
      }
    });
    if (!problem.empty()) {
      leave_out(name, problem);
    }
  }
}

void Bundle::add_folder_item(const fs::directory_entry& item, const fs::path& root, const std::string& name) {
  std::error_code error;
  if (item.is_symlink(error) && !links_inside(item.path(), root)) {
    throw Error("a link that leads out of the folder or nowhere; not followed");
  }
  if (item.is_directory(error)) {
    return;  // a link to a folder that is read anyway
  }
  if (!item.is_regular_file(error)) {
    throw Error("not a regular file; not read");
  }
  if (is_named_like_archive(name)) {
    add_file(item.path(), {name, name + "/", m_limits.inflated_bytes});
  } else {
    add_entry(name, {.open = [path = item.path()] { return file_source(path); },
                     .bytes = static_cast<std::int64_t>(item.file_size(error))});
  }
}

void Bundle::add_stream(const fs::path& path, const Place& place) {
  Source source = stream_source(path);
  std::string start = read_up_to(*source, k_kind_bytes);
  const FileKind kind = kind_of_file(start, place.name);
  source = rejoined_source(std::move(start), std::move(source));
  if (kind != FileKind::plain) {
    const auto too_long = fmt::format("it is longer than {} bytes (limits.download_bytes)", m_limits.download_bytes);
    add_file(spool(*bounded_source(std::move(source), m_limits.download_bytes, too_long)), place);
    return;
  }
  const auto too_long = fmt::format("cut after {} bytes (limits.inflated_bytes)", place.max_bytes);
  const auto once = std::make_shared<Source>(bounded_source(std::move(source), place.max_bytes, too_long));
  add_entry(place.name, {.open = [once] { return std::exchange(*once, failing_source("a pipe is read only once")); }});
}

void Bundle::add_file(const fs::path& path, const Place& place) {
  std::error_code error;
  const auto bytes = static_cast<std::int64_t>(fs::file_size(path, error));
  const FileKind kind = kind_of_file(read_up_to(*file_source(path), k_kind_bytes), place.name);
  if (kind == FileKind::plain) {
    add_entry(place.name, {.open = [path] { return file_source(path); }, .bytes = bytes});
  } else if (kind == FileKind::zip || kind == FileKind::tar ||
             kind_of_file(read_up_to(*decompressed_source(path, kind), k_kind_bytes), "") == FileKind::tar) {
    add_archive({path, kind, place.max_bytes}, place);
  } else {
    const auto open = [path, kind, most = place.max_bytes] {
      return bounded_source(decompressed_source(path, kind), most, "cut: " + past_inflated_limit(most));
    };
    const std::string bare = decompressed_name(place.name);
    const bool is_free = !m_entries.contains(bare) && !bare.empty() && !bare.ends_with('/') && !bare.ends_with('.');
    add_entry(is_free ? bare : place.name, {.open = open, .bytes = bytes});
  }
}

void Bundle::add_archive(const Archive& archive, const Place& place) {
  const auto shared = std::make_shared<const Archive>(archive);
  const auto reader = open_archive(archive);
  std::int64_t bytes_left = archive.max_bytes;
  std::map<std::size_t, Place> inner;
  std::size_t position = 0;
  const std::string problem = problem_of([&] {
    for (; const auto member = reader->member(position); ++position) {
      if (member->kind == Member::Kind::folder || is_clutter(member->name)) {
        continue;
      }
      if (--m_files_left < 0) {
        throw Error(past_entry_limit(m_limits));
      }
      const auto safe = safe_member_name(member->name);
      const std::string name = place.prefix + safe.value_or(member->name);
      if (member->bytes > bytes_left && archive.is_sequential()) {
        throw Error(past_inflated_limit(archive.max_bytes));
      }
      if (member->bytes > bytes_left) {
        leave_out(name, "not read: its archive holds " + past_inflated_limit(archive.max_bytes));
        continue;
      }
      bytes_left -= member->bytes;
      if (!safe) {
        leave_out(name, "its name leads out of its archive; not read");
      } else if (member->kind == Member::Kind::other) {
        leave_out(name, "a link or special file; not read");
      } else if (!is_named_like_archive(name)) {
        add_entry(name, {.archive = shared, .position = position, .bytes = member->bytes});
      } else if (place.depth + 1 < k_max_archive_depth) {
        inner[position] = {name, name + "/", 0, place.depth + 1};
      } else {
        leave_out(name, fmt::format("archives are opened only {} deep", k_max_archive_depth));
      }
    }
  });
  if (!problem.empty() && position == 0) {
    throw Error(problem);
  }
  if (!problem.empty()) {
    add_gap({GapKind::unreadable,
             fmt::format("{} was read only in part: {}", place.prefix.empty() ? place.name : place.prefix, problem)});
  }
  for (auto& [at, inner_place] : inner) {
    inner_place.max_bytes = bytes_left / std::ssize(inner);
  }
  if (!inner.empty()) {
    add_inner_archives(archive, inner);
  }
}

void Bundle::add_inner_archives(const Archive& outer, const std::map<std::size_t, Place>& places) {
  const auto reader = open_archive(outer);
  for (const auto& item : places) {
    const std::string problem = problem_of([&] { add_file(spool(*reader->open(item.first)), item.second); });
    if (!problem.empty()) {
      leave_out(item.second.name, problem);
    }
  }
}

}  // namespace rca::input
