#include "github/download.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <tuple>

namespace rca::github {
namespace {

/// "" if the file is saved whole. A zip can hold names that a file system can't: "a" beside "a/b", or a very long one.
std::string save_file(input::ByteSource& source, const fs::path& file) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (!error) {
    std::ignore = fs::symlink_status(file, error);
  }
  if (!error || error == std::errc::not_a_directory || error == std::errc::file_exists ||
      error == std::errc::filename_too_long) {
    return "not saved: no file can have this name here";
  }
  try {
    input::copy_to_file(source, file);
    return "";
  } catch (const WriteError&) {
    throw;
  } catch (const Error& damage) {
    return damage.what();
  }
}

Strings write_run_folder(const input::Bundle& bundle, const fs::path& folder) {
  const Strings names = bundle.names();
  Strings problems(names.size());
  // One thread, so that the same one of two clashing names is saved each time.
  bundle.read_each(names, 1, [&](std::size_t index, input::ByteSource& source) {
    problems[index] = save_file(source, folder / names[index]);
  });
  Strings gaps = sentences_of(bundle.gaps());
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!problems[index].empty()) {
      gaps.push_back(fmt::format("{}: {}", names[index], problems[index]));
    }
  }
  if (!gaps.empty()) {
    write_file(folder / k_gaps_file, dump_json(gaps, 2) + "\n");
  }
  return gaps;
}

}  // namespace

void check_free_for_saving(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
    throw UsageError(fmt::format("{} exists and is not an empty folder; name a new one", folder.string()));
  }
}

Strings Download::save(const fs::path& folder) const {
  check_free_for_saving(folder);
  try {
    // An empty folder that exists may be a mount point or someone's working folder, so it is filled, not replaced.
    const bool exists = fs::exists(folder);
    const fs::path target = (fs::absolute(folder) / "").parent_path();
    fs::create_directories(target.parent_path());
    const TempDir staging(exists ? target : target.parent_path());
    const fs::path draft = staging.path() / "run";
    Strings gaps = write_run_folder(m_bundle, draft);
    if (exists) {
      for (const fs::path& part : std::vector<fs::path>(fs::directory_iterator(draft), {})) {
        fs::rename(part, target / part.filename());
      }
    } else {
      fs::rename(draft, target);
    }
    return gaps;
  } catch (const fs::filesystem_error& error) {
    throw WriteError(fmt::format("cannot write {}: {}", folder.string(), error.code().message()));
  }
}

}  // namespace rca::github
