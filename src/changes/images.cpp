#include "changes/images.hpp"

#include "support/image_reference.hpp"

#include <algorithm>
#include <set>

namespace rca::changes {
namespace {

/// The digests that ran, by tag. A tag that no pod got to run has none.
using Versions = std::map<std::string, std::set<std::string>>;

std::map<std::string, Versions> images_in_pods(const Evidence& evidence) {
  std::map<std::string, Versions> images;
  for (const Pod& pod : evidence.cluster.pods) {
    for (const Container& container : pod.containers) {
      if (container.image.empty() || container.image.starts_with("sha256:")) {
        continue;
      }
      const ImageReference image = parse_image(container.image);
      std::set<std::string>& digests = images[image.name()][image.tag];
      // An id without a name is the hash of the image's configuration, which can't be compared with a manifest's.
      const std::string digest = image.digest.empty() ? std::string(after(container.image_id, "@")) : image.digest;
      if (!digest.empty()) {
        digests.insert(digest);
      }
    }
  }
  for (const std::string& reference : evidence.cluster.images) {
    const ImageReference image = parse_image(reference);
    std::set<std::string>& digests = images[image.name()][image.tag];
    if (!image.digest.empty()) {
      digests.insert(image.digest);
    }
  }
  return images;
}

std::string first_or_none(const std::set<std::string>& digests) {
  return digests.empty() ? "" : *digests.begin();
}

void add_pod_changes(std::vector<ImageChange>& changes, const std::string& name, const Versions& then,
                     const Versions& today) {
  const auto gone = std::ranges::find_if(then, [&](const auto& version) { return !today.contains(version.first); });
  for (const auto& [tag, digests] : today) {
    const auto same = then.find(tag);
    if (same == then.end()) {
      const auto& [old_tag, old_digests] = gone == then.end() ? *then.begin() : *gone;
      changes.push_back({name, old_tag, tag, first_or_none(old_digests), first_or_none(digests)});
      continue;
    }
    const auto fresh =
        std::ranges::find_if(digests, [&](const auto& digest) { return !same->second.contains(digest); });
    if (fresh != digests.end() && !same->second.empty()) {
      changes.push_back({name, tag, tag, first_or_none(same->second), *fresh});
    }
  }
}

/// The metadata names images without their registry, and a workflow input may hold a tag or a whole reference.
void add_named_changes(std::vector<ImageChange>& changes, const StringMap& then, const StringMap& today,
                       bool are_inputs) {
  for (const auto& entry : today) {
    const auto old = then.find(entry.first);
    const std::string_view tag = last_part(entry.second, ':');
    const auto is_same_change = [&](const ImageChange& change) {
      return change.new_tag == tag && change.old_tag != tag &&
             (are_inputs || last_part(change.image, '/') == last_part(entry.first, '/'));
    };
    if (old != then.end() && old->second != entry.second && std::ranges::none_of(changes, is_same_change)) {
      changes.push_back({entry.first, old->second, entry.second});
    }
  }
}

}  // namespace

std::vector<ImageChange> image_changes(const Evidence& pass, const Evidence& failure,
                                       const std::string& culprit_image) {
  std::vector<ImageChange> changes;
  const auto then = images_in_pods(pass);
  for (const auto& [name, versions] : images_in_pods(failure)) {
    if (const auto old = then.find(name); old != then.end()) {
      add_pod_changes(changes, name, old->second, versions);
    }
  }
  add_named_changes(changes, pass.images.tags, failure.images.tags, false);
  add_named_changes(changes, pass.images.overrides, failure.images.overrides, true);

  const std::string culprit = parse_image(culprit_image).path;
  std::ranges::stable_sort(changes, {}, [&](const ImageChange& change) {
    return std::pair(last_part(change.image, '/') != last_part(culprit, '/'), change.old_tag != change.new_tag);
  });
  return changes;
}

bool shows_digests(const Evidence& evidence) {
  return std::ranges::any_of(evidence.cluster.pods, [](const Pod& pod) {
    return std::ranges::any_of(pod.containers,
                               [](const Container& container) { return contains(container.image_id, "@"); });
  });
}

std::vector<WorkflowChange> workflow_changes(const Run& pass, const Run& failure) {
  std::map<std::string, WorkflowChange> by_path;
  for (const ReferencedWorkflow& today : failure.referenced_workflows) {
    const std::string path(before(today.path, "@"));
    const auto is_called = [&](const ReferencedWorkflow& then) { return before(then.path, "@") == path; };
    const auto is_same = [&](const ReferencedWorkflow& then) { return is_called(then) && then.sha == today.sha; };
    const auto old = std::ranges::find_if(pass.referenced_workflows, is_called);
    if (old != pass.referenced_workflows.end() && !old->sha.empty() && !today.sha.empty() && today.sha != failure.sha &&
        std::ranges::none_of(pass.referenced_workflows, is_same)) {
      by_path.try_emplace(path, WorkflowChange{path, old->sha, today.sha});
    }
  }
  std::vector<WorkflowChange> changes;
  changes.reserve(by_path.size());
  for (auto& [path, change] : by_path) {
    changes.push_back(std::move(change));
  }
  return changes;
}

std::vector<WorkflowChange> source_changes(const Evidence& pass, const Evidence& failure) {
  std::vector<WorkflowChange> changes;
  for (const auto& [name, commit] : failure.source_commits) {
    const std::string old = value_at(pass.source_commits, name);
    const bool is_runs_own = failure.run && failure.run->sha.starts_with(commit);
    // Git may abbreviate one commit to different lengths.
    if (!old.starts_with(commit) && !commit.starts_with(old) && !is_runs_own) {
      changes.push_back({.path = name, .old_sha = old, .new_sha = commit, .is_clone = true});
    }
  }
  return changes;
}

}  // namespace rca::changes
