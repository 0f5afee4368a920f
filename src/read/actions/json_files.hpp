#pragma once

#include "read/readers.hpp"

namespace rca::read {

/// A job's annotations, as GitHub's API lists them.
bool is_annotations(const OpenFile& file);
FileFacts read_annotations(const OpenFile& file);

/// The workflow's own record of the images that it deploys.
bool is_image_metadata(const OpenFile& file);
FileFacts read_image_metadata(const OpenFile& file);

}  // namespace rca::read
