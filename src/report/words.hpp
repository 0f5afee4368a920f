#pragma once

#include "document/document.hpp"
#include "model/result.hpp"

namespace rca::report {

// Reports are written in the page model's words.
using namespace document;

}  // namespace rca::report
