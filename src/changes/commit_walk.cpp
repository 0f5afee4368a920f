#include "changes/git.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace rca::changes::git {
namespace {

// How much older than its parent a commit may claim to be.
constexpr git_time_t k_clock_skew_seconds = 24 * 3600;

/// Visits commits newest first from both ends, marking all that the base leads to.
class Walker {
 public:
  explicit Walker(git_repository& repository) : m_repository(repository) {}

  /// Returns whether the clone has it.
  bool reach(const git_oid& id, bool is_in_base) {
    const auto [place, is_first] = m_nodes.try_emplace(git_oid_tostr_s(&id));
    Node& node = place->second;
    if (is_first) {
      node.commit = get(git_commit_lookup, &m_repository, &id);
    }
    if (node.commit && (is_first || (is_in_base && !node.is_in_base))) {
      node.is_in_base = is_in_base;
      const git_time_t time = git_commit_time(node.commit.get());
      m_queue.emplace(time, &node);
      if (!is_in_base) {
        m_oldest_new = std::min(m_oldest_new, time);
      }
    }
    return node.commit != nullptr;
  }

  Walk finish() {
    std::vector<Node*> visited;
    while (!m_queue.empty() && m_queue.begin()->first >= m_oldest_new - k_clock_skew_seconds) {
      Node* node = m_queue.extract(m_queue.begin()).mapped();
      visit(*node);
      visited.push_back(node);
    }
    Walk walk;
    for (Node* node : visited) {
      if (!node->is_in_base) {
        walk.is_cut = walk.is_cut || node->is_at_edge;
        walk.commits.push_back(std::move(node->commit));
      }
    }
    return walk;
  }

 private:
  struct Node {
    Handle<git_commit> commit;
    bool is_in_base = false;
    bool is_at_edge = false;
  };

  void visit(Node& node) {
    const unsigned parents = git_commit_parentcount(node.commit.get());
    // From version 1.7 on, a shallow clone's oldest commits seem to have no parent.
    node.is_at_edge = parents == 0 && git_repository_is_shallow(&m_repository) == 1;
    for (unsigned i = 0; i < parents; ++i) {
      node.is_at_edge |= !reach(*git_commit_parent_id(node.commit.get(), i), node.is_in_base);
    }
  }

  git_repository& m_repository;
  std::map<std::string, Node> m_nodes;
  std::multimap<git_time_t, Node*, std::greater<>> m_queue;
  git_time_t m_oldest_new = std::numeric_limits<git_time_t>::max();
};

}  // namespace

Walk walk_commits(git_repository& repository, const git_oid* base, const git_oid& head) {
  Walker walker(repository);
  if (base != nullptr) {
    walker.reach(*base, true);
  }
  walker.reach(head, false);
  return walker.finish();
}

}  // namespace rca::changes::git
