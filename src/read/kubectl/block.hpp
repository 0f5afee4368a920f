#pragma once

#include "read/kubectl/kinds.hpp"
#include "read/kubectl/sink.hpp"

#include <memory>

namespace rca::read::kubectl {

enum class Fed {
  taken,
  passed,  ///< not this block's line, but the block may go on after it
  ended,   ///< not this block's line, and the block is over
};

/// A run of lines in one of kubectl's forms.
class Block {
 public:
  virtual ~Block() = default;
  virtual Fed feed(std::int64_t number, std::string_view line) = 0;
  /// Hands what it still holds to the sink.
  virtual void finish() = 0;
};

/// What the reader knows when a block starts.
struct Context {
  Sink& sink;
  std::string kind;          ///< that the last `kubectl get` or the file's name asked for; "" if unknown
  bool after_brace = false;  ///< the line before opened a JSON object
};

// Each gives null unless the line starts its form. The line must then be fed to the block.
std::unique_ptr<Block> open_describe(std::string_view line, const Context& context);
std::unique_ptr<Block> open_table(std::string_view line, const Context& context);
std::unique_ptr<Block> open_yaml(std::string_view line, const Context& context);
std::unique_ptr<Block> open_json(std::string_view line, const Context& context);

/// For text that starts anywhere in this pod's `describe`.
std::unique_ptr<Block> open_pod_tail(std::string_view pod, Sink& sink);

/// Whether the line starts as a log line, a heading or a shell prompt does.
bool starts_like_a_log(std::string_view line);

/// The count of leading blanks.
std::size_t indent_of(std::string_view line);

}  // namespace rca::read::kubectl
