#pragma once

#include "model/changes.hpp"

namespace rca::changes {

/// The images that both runs show, with another tag or digest. That of the culprit comes first, then those with a new
/// digest under the same tag. An image or a digest that only one run shows is no change.
std::vector<ImageChange> image_changes(const Evidence& pass, const Evidence& failure, const std::string& culprit_image);

/// Whether any of its pods says which digest it ran.
bool shows_digests(const Evidence& evidence);

/// The reusable workflows that both runs called, at another commit. One that lives in the run's own commit is left to
/// the suspect commits.
std::vector<WorkflowChange> workflow_changes(const Run& pass, const Run& failure);

/// The same for the repositories that both jobs cloned, such as a test harness.
std::vector<WorkflowChange> source_changes(const Evidence& pass, const Evidence& failure);

}  // namespace rca::changes
