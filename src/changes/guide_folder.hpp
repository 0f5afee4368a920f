#pragma once

#include "changes/commit.hpp"
#include "config/config.hpp"

namespace rca::changes {

/// The folder of one lane's guide. Guides nest and a lane's name can't hold a slash, so a dash may stand for one:
/// the guide `serving-chat` is in `guides/serving-chat` or in `guides/serving/chat`.
class GuideFolder {
 public:
  GuideFolder(const Evidence& failure, GuideLayout layout);

  /// The last part of its path; "" if the lane has no guide.
  std::string_view name() const { return last_part(m_folder, '/'); }
  bool holds(std::string_view path) const;
  /// Whether the guide uses this file together with others: every guide, or those that are nested beside it.
  bool shares(const std::string& path) const;
  /// Where its OWNERS file may be, nearest first. A commit that touched the folder shows how its path is spelt.
  Strings owners_files(const std::vector<Commit>& commits) const;

 private:
  std::string folder_of(std::string_view guide) const;
  std::string spelling_in(const std::vector<Commit>& commits) const;

  GuideLayout m_layout;
  std::string m_guide;
  std::string m_folder;
  Strings m_parents;  ///< the folders that it may be nested in, nearest first
};

}  // namespace rca::changes
