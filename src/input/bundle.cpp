#include "input/bundle.hpp"

#include "support/error.hpp"
#include "support/parallel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace rca::input {
namespace {

struct Wanted {
  std::size_t index;  ///< among the names that were asked for
  const Entry* entry;
};

/// What one thread reads in a row: one file, or all that is wanted of a tar.
using Batch = std::vector<Wanted>;

std::vector<Batch> plan_batches(const Strings& names, const std::map<std::string, Entry>& entries) {
  static const Entry k_absent{.open = [] { return failing_source("no such file"); }};
  std::vector<Batch> batches;
  std::map<const Archive*, std::size_t> batch_of_tar;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto found = entries.find(names[index]);
    const Entry& entry = found == entries.end() ? k_absent : found->second;
    std::size_t batch = batches.size();
    if (entry.archive && entry.archive->is_sequential()) {
      batch = batch_of_tar.try_emplace(entry.archive.get(), batch).first->second;
    }
    batches.resize(std::max(batches.size(), batch + 1));
    batches[batch].push_back({index, &entry});
  }
  for (Batch& batch : batches) {
    std::ranges::sort(batch, {}, [](const Wanted& wanted) { return wanted.entry->position; });
  }
  // Large files go first, so that none is left to one thread at the end. Small ones stay beside their archive's others.
  std::ranges::sort(batches, {}, [](const Batch& batch) {
    return std::pair(-(batch.front().entry->bytes / k_mebibyte), batch.front().index);
  });
  return batches;
}

/// One thread's open archive, which is kept while its members follow each other.
class Opener {
 public:
  Source open(const Entry& entry) {
    try {
      if (!entry.archive) {
        return entry.open();
      }
      if (m_archive != entry.archive.get()) {
        m_reader = open_archive(*entry.archive);
        m_archive = entry.archive.get();
      }
      return m_reader->open(entry.position);
    } catch (const Error& error) {
      return failing_source(error.what());
    }
  }

 private:
  const Archive* m_archive = nullptr;
  std::unique_ptr<ArchiveReader> m_reader;
};

}  // namespace

void Bundle::add(const fs::path& path, const std::string& prefix) {
  try {
    add_path(path, prefix);
  } catch (const WriteError&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format("cannot read {}: {}", path == "-" ? "stdin" : path.string(), error.what()));
  }
}

void Bundle::add_text(std::string name, std::string text) {
  const auto kept = std::make_shared<const std::string>(std::move(text));
  add_entry(std::move(name), {.open = [kept] { return text_source(*kept); }, .bytes = std::ssize(*kept)});
}

Strings Bundle::names() const {
  Strings names;
  for (const auto& [name, entry] : m_entries) {
    names.push_back(name);
  }
  return names;
}

void Bundle::read_each(const Strings& names, unsigned threads,
                       const std::function<void(std::size_t, ByteSource&)>& visit) const {
  const std::vector<Batch> batches = plan_batches(names, m_entries);
  std::atomic<std::size_t> next = 0;
  parallel_for(std::min<std::size_t>(std::max(threads, 1U), batches.size()), threads, [&](std::size_t /*worker*/) {
    Opener opener;
    try {
      for (std::size_t batch = next++; batch < batches.size(); batch = next++) {
        for (const Wanted& wanted : batches[batch]) {
          visit(wanted.index, *opener.open(*wanted.entry));
        }
      }
    } catch (...) {
      next = batches.size();
      throw;
    }
  });
}

}  // namespace rca::input
