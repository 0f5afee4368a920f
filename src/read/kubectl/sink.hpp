#pragma once

#include "model/cluster.hpp"
#include "redaction/redactor.hpp"

namespace rca::read::kubectl {

constexpr std::size_t k_max_object_bytes = std::size_t{4} << 20;
constexpr std::size_t k_max_message_bytes = 4096;
/// Of one object's containers, conditions, labels and the like.
constexpr std::size_t k_max_parts = 200;
constexpr std::size_t k_max_fields = 400;

struct SourceLine {
  std::int64_t number = 0;
  std::string text;
};

/// Gathers one file's facts, within limits. All text that is kept goes through `word`, `message` or `cite`.
class Sink {
 public:
  Sink(std::string file, const Redactor& redactor) : m_file(std::move(file)), m_redactor(&redactor) {}

  /// A name or a short value. "<none>" and its like give "".
  std::string word(std::string_view text);
  /// On one line.
  std::string message(std::string_view text);
  Citation cite(std::int64_t line, std::string_view text);
  void put(StringMap& map, std::string_view key, std::string_view value);

  void add(Pod pod);
  void add(Node node);
  void add(Resource resource);
  void add(Event event);
  /// Of an object that lacks its end, only what shows a failure by itself is kept: nothing follows from what is absent.
  void add_cut(Pod pod);
  void add_cut(Resource resource);
  void add_image(std::string_view image);
  void add_empty_list(const std::string& kind, Citation at);
  void add_gap(std::string_view problem);
  void add_oversized_gap(std::int64_t line);

  const std::string& file() const { return m_file; }
  ClusterFacts take(Strings& gaps);

 private:
  std::string keep(std::string_view text, std::size_t max_bytes);
  bool has_room(std::size_t count, std::size_t limit, std::string_view what);

  std::string m_file;
  const Redactor* m_redactor;
  ClusterFacts m_facts;
  Strings m_gaps;
  std::size_t m_kept_bytes = 0;
  std::size_t m_pods_since_merge = 0;
};

/// A count or an exit code; 0 if the text is none.
int small_number(std::string_view text);

}  // namespace rca::read::kubectl
