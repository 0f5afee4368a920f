#pragma once

#include "read/kubectl/sink.hpp"

namespace rca::read::kubectl {

/// One row's cells by their headings. It points into the row and into its Columns.
struct Cells {
  std::vector<std::pair<std::string_view, std::string_view>> all;

  /// "" if there is no such column.
  std::string_view operator[](std::string_view heading) const;
};

/// The header row of a table.
class Columns {
 public:
  /// Empty unless the line is two or more headings in capitals.
  static std::optional<Columns> parse(std::string_view line);

  /// Whether it has each of these headings, which are separated by commas.
  bool has(std::string_view headings) const;
  /// Empty if the line does not fit the columns.
  std::optional<Cells> cut(std::string_view line) const;

 private:
  Strings m_headings;
  std::vector<std::size_t> m_starts;
};

/// The kind that prints these columns; "" if it is not known.
std::string_view kind_of_table(const Columns& columns);

/// Adds a row of any table but those of pods and events. False if the cells are no object's.
bool add_object_row(const Cells& cells, std::string_view kind, const Citation& at, Sink& sink);

/// Sets the field that a column or a line of `describe` stands for, if there is one.
void add_labelled_field(Resource& resource, std::string_view label, std::string_view value, const Citation& at,
                        Sink& sink);

}  // namespace rca::read::kubectl
