#include "read/actions/run_folder.hpp"

#include "read/readers.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace rca::read {
namespace {

Run cleaned_run(Run run, const Redactor& redactor) {
  for (std::string* text : {&run.repository, &run.head_repository, &run.name, &run.title, &run.path, &run.event,
                            &run.branch, &run.sha, &run.status, &run.conclusion, &run.url}) {
    *text = shorten(redactor.clean(*text), 1000);
  }
  for (ReferencedWorkflow& workflow : run.referenced_workflows) {
    workflow = {redactor.clean(workflow.path), redactor.clean(workflow.sha)};
  }
  return run;
}

/// Returns whether the file is GitHub's: other programs write a run.json or a jobs.json too.
bool take_metadata(std::string_view file, const Json& json, const Redactor& redactor, RunFolder& folder) {
  if (file == "run.json" && json_integer(json, "id") > 0 && json.contains("status")) {
    folder.run = cleaned_run(parse_run(json), redactor);
    return true;
  }
  if (file == "jobs.json" && json_at(json, "jobs").is_array()) {
    folder.jobs.emplace();
    for (const Json& item : json_array(json, "jobs")) {
      Job& job = folder.jobs->emplace_back(parse_job(item));
      job.name = redactor.clean(job.name);
      job.url = redactor.clean(job.url);
    }
    return true;
  }
  if (file == k_gaps_file && json.is_array()) {
    for (const Json& gap : json) {
      folder.gaps.push_back(stored_gap(json_string(gap, "")));
    }
    return true;
  }
  return false;
}

bool is_below_any(std::string_view name, const std::set<std::string, std::less<>>& roots) {
  for (std::size_t end = 0; end != std::string_view::npos; end = name.find('/', end + 1)) {
    const std::size_t length = end == 0 ? 0 : end + 1;
    if (length < name.size() && roots.contains(name.substr(0, length))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<RunFolder> find_run_folders(const input::Bundle& bundle, const Redactor& redactor) {
  Strings names = bundle.names();
  Strings candidates;
  std::ranges::copy_if(names, std::back_inserter(candidates), [](std::string_view name) {
    const std::string_view file = last_part(name, '/');
    return file == "run.json" || file == "jobs.json" || file == k_gaps_file;
  });

  std::map<std::string, RunFolder> by_root;
  std::set<std::string> consumed;
  Limits whole_lines = bundle.limits();
  whole_lines.line_bytes = whole_lines.document_bytes;
  bundle.read_each(candidates, 1, [&](std::size_t index, input::ByteSource& source) {
    const std::string& name = candidates[index];
    const std::string_view file = last_part(name, '/');
    RunFolder& folder = by_root[name.substr(0, name.size() - file.size())];
    try {
      input::TextReader reader(source, whole_lines);
      if (!take_metadata(file, parse_json(read_document(reader, reader.next_block(), whole_lines)), redactor, folder)) {
        return;
      }
    } catch (const Error& error) {
      folder.gaps.push_back({GapKind::unreadable, fmt::format("{}: {}", name, error.what())});
    }
    consumed.insert(name);
  });
  std::erase_if(names, [&](const std::string& name) { return consumed.contains(name); });

  std::vector<RunFolder> folders;
  std::set<std::string, std::less<>> roots;
  RunFolder loose{.files = names};
  for (auto& [root, folder] : by_root) {
    if (folder.is_run() && !is_below_any(root, roots)) {
      roots.insert(folder.root = root);
      for (auto name = std::ranges::lower_bound(names, root); name != names.end() && name->starts_with(root); ++name) {
        folder.files.push_back(name->substr(root.size()));
      }
      folders.push_back(std::move(folder));
    } else {
      Gaps& gaps = (is_below_any(root, roots) ? folders.back() : loose).gaps;
      gaps.insert(gaps.end(), folder.gaps.begin(), folder.gaps.end());
    }
  }
  return folders.empty() ? std::vector{loose} : folders;
}

}  // namespace rca::read
