#pragma once

#include "model/writes.hpp"
#include "report/result_json.hpp"
#include "report/words.hpp"

// The writes, as every report shows them.
namespace rca::report {

Section writes_section(const Writes& writes);
OrderedJson writes_json(const Writes& writes);

}  // namespace rca::report
