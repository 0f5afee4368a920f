#pragma once

#include "document/document.hpp"

// Inline SVG. Horizontal positions are percentages, so that a chart fills any width while its letters keep their size.
namespace rca::document {

std::string bars_html(const Bars& bars);
std::string rate_chart_html(const RateChart& chart);

}  // namespace rca::document
