#include "signatures/check.hpp"

#include "redaction/redactor.hpp"
#include "signatures/ranking.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rca::signatures {
namespace {

/// As a reader would keep it, so that redaction can't silently blind a pattern.
Strings lines_as_kept(std::string_view example) {
  Strings lines;
  for (const std::string_view line : split(example, '\n')) {
    lines.push_back(Redactor().clean(line));
  }
  return lines;
}

std::vector<Match> matches_at(const Catalogue& catalogue, const Strings& lines, std::size_t index, Places places) {
  const std::vector<std::string_view> neighbours(lines.begin() + (index - std::min(index, k_nearby_lines)),
                                                 lines.begin() + std::min(lines.size(), index + k_nearby_lines + 1));
  std::vector<Match> matches = catalogue.match(lines[index], places, neighbours);
  sort_matches(matches);
  return matches;
}

bool is_among(const Signature& signature, const std::vector<Match>& matches) {
  return std::ranges::find(matches, &signature, &Match::signature) != matches.end();
}

/// The signature that wins in its place, itself, or null if it matches no line.
const Signature* winner_of(const Catalogue& catalogue, const Signature& signature, const Strings& lines, Place place) {
  const bool has_objects = place == Place::event || place == Place::condition;
  const Signature* winner = nullptr;
  for (std::size_t index = 0; index < lines.size() && winner != &signature; ++index) {
    std::vector<Match> matches = matches_at(catalogue, lines, index, only(place));
    std::erase_if(matches, [&](const Match& match) {
      return has_objects && !match.signature->kind.empty() && match.signature->kind != signature.kind;
    });
    if (is_among(signature, matches)) {
      winner = matches.front().signature;
    }
  }
  return winner;
}

/// Signatures that change nothing but the wording of a report need not be told apart.
bool is_interchangeable(const Signature& a, const Signature& b) {
  return &a == &b || (a.role == b.role && a.role < Role::symptom && a.phase == b.phase);
}

std::string example_problem(const Catalogue& catalogue, const Signature& signature, const std::string& example) {
  const Strings lines = lines_as_kept(example);
  for (const std::string_view place_name : names_of(Place{})) {
    const Place place = *parse_enum<Place>(place_name);
    if ((signature.places & only(place)) == 0) {
      continue;
    }
    const Signature* winner = winner_of(catalogue, signature, lines, place);
    if (winner == nullptr) {
      return contains(join(lines, ""), k_redacted) ? "does not match its example once that is redacted"
                                                   : "does not match its example";
    }
    if (!is_interchangeable(*winner, signature)) {
      return fmt::format("loses in {} to {} ({}:{}) on its example", place_name, winner->id, winner->file,
                         winner->line);
    }
  }
  return "";
}

bool matches_any_line(const Catalogue& catalogue, const Signature& signature, const std::string& text) {
  const Strings lines = lines_as_kept(text);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_among(signature, matches_at(catalogue, lines, index, signature.places))) {
      return true;
    }
  }
  return false;
}

bool has_example_for(const Catalogue& catalogue, const Trigger& pattern, const Strings& examples) {
  return std::ranges::any_of(examples, [&](const std::string& example) {
    return std::ranges::any_of(split(example, '\n'), [&](auto line) { return catalogue.confirms(pattern, line); });
  });
}

}  // namespace

Strings check_examples(const Catalogue& catalogue) {
  Strings problems;
  for (std::uint32_t index = 0; index < catalogue.signatures().size(); ++index) {
    const Signature& signature = catalogue.signatures()[index];
    const auto note = [&](std::string_view problem, std::string_view text) {
      problems.push_back(fmt::format("{}:{}: {} {}{}{}", signature.file, signature.line, signature.id, problem,
                                     text.empty() ? "" : ": ", shorten(text, 120)));
    };
    for (std::uint32_t pattern = 0; pattern < signature.patterns.size(); ++pattern) {
      if (!has_example_for(catalogue, {0, index, pattern}, signature.examples)) {
        note("has no example for a pattern", signature.patterns[pattern].text);
      }
    }
    if (!signature.patterns.empty() && signature.near_misses.empty()) {
      note("has no near miss", "");
    }
    for (const std::string& example : signature.examples) {
      if (const std::string problem = example_problem(catalogue, signature, example); !problem.empty()) {
        note(problem, example);
      }
    }
    for (const std::string& near_miss : signature.near_misses) {
      if (matches_any_line(catalogue, signature, near_miss)) {
        note("matches its near miss", near_miss);
      }
    }
  }
  return problems;
}

}  // namespace rca::signatures
