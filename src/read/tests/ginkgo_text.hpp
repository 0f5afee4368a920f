#pragma once

#include "read/tests/message.hpp"

// What Ginkgo's console and its reports have in common.
namespace rca::read::tests {

/// A spec's name without marks such as "[It]", which each format puts in another place.
std::string ginkgo_name(std::string_view printed);

Message ginkgo_message(Lines lines);

/// Whether the message says that the spec was only stopped because another had failed.
bool is_ginkgo_bystander(std::string_view message);

}  // namespace rca::read::tests
