#include "changes/guide_folder.hpp"

#include "support/files.hpp"

#include <algorithm>

namespace rca::changes {
namespace {

/// The run says which guide it deploys; the lane's name may shorten that, or add a variant to it.
std::string guide_deployed(const Evidence& failure, const Strings& inputs) {
  if (!failure.images.guide.empty()) {
    return failure.images.guide;
  }
  for (const std::string& input : inputs) {
    if (std::string guide = value_at(failure.settings, setting_name(input)); !guide.empty()) {
      return guide;
    }
  }
  return failure.lane.guide;
}

bool lies_in_folder(std::string_view path, std::string_view folder) {
  const auto stands_for = [](char named, char real) { return named == real || (named == '-' && real == '/'); };
  return !folder.empty() && path.size() > folder.size() && path[folder.size()] == '/' &&
         std::ranges::equal(folder, path.substr(0, folder.size()), stands_for);
}

}  // namespace

GuideFolder::GuideFolder(const Evidence& failure, GuideLayout layout)
    : m_layout(std::move(layout)), m_guide(guide_deployed(failure, m_layout.inputs)) {
  if (!contains(m_layout.folder, "{guide}")) {
    m_guide.clear();
  } else if (m_guide.empty()) {
    return;
  }
  m_folder = folder_of(m_guide);
  // A guide that is given as a path shows where its folders part.
  const char separator = contains(m_guide, "/") ? '/' : '-';
  for (std::size_t length = m_guide.size(); length > 1; --length) {
    if (length < m_guide.size() && m_guide[length - 1] == separator) {
      m_parents.push_back(folder_of(m_guide.substr(0, length - 1)));
    }
  }
}

bool GuideFolder::holds(std::string_view path) const {
  return lies_in_folder(path, m_folder);
}

bool GuideFolder::shares(const std::string& path) const {
  const auto holds_directly = [&](const std::string& parent) {
    return lies_in_folder(path, parent) && path.rfind('/') == parent.size();
  };
  return matches_any_glob(m_layout.shared_paths, path) || std::ranges::any_of(m_parents, holds_directly);
}

Strings GuideFolder::owners_files(const std::vector<Commit>& commits) const {
  if (m_folder.empty()) {
    return {};
  }
  Strings files;
  if (const std::string real = spelling_in(commits); !real.empty()) {
    files.push_back(real + "/OWNERS");
    for (const std::string& parent : m_parents) {
      if (lies_in_folder(real, parent)) {
        files.push_back(real.substr(0, parent.size()) + "/OWNERS");
      }
    }
    return files;
  }
  files.push_back(m_folder + "/OWNERS");
  for (std::size_t dash = 0; dash < m_guide.size() && !contains(m_guide, "/"); ++dash) {
    if (m_guide[dash] == '-') {
      files.push_back(folder_of(std::string(m_guide).replace(dash, 1, "/")) + "/OWNERS");
    }
  }
  for (const std::string& parent : m_parents) {
    files.push_back(parent + "/OWNERS");
  }
  return files;
}

std::string GuideFolder::folder_of(std::string_view guide) const {
  std::string folder = fs::path(replace_all(m_layout.folder, "{guide}", guide)).lexically_normal().string();
  if (folder.ends_with('/')) {
    folder.pop_back();
  }
  return folder;
}

std::string GuideFolder::spelling_in(const std::vector<Commit>& commits) const {
  for (const Commit& commit : commits) {
    for (const FileChange& file : commit.files) {
      if (holds(file.path)) {
        return file.path.substr(0, m_folder.size());
      }
    }
  }
  return "";
}

}  // namespace rca::changes
