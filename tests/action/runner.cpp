#include "action/runner.hpp"

#include "support/error.hpp"
#include "support/regex.hpp"

namespace rca::test {
namespace {

std::string value_of(const std::string& name, const Values& scope) {
  if (const auto found = scope.find(name); found != scope.end()) {
    return found->second;
  }
  if (!name.starts_with("steps.")) {
    throw Error("unknown expression: " + name);
  }
  return "";
}

std::string expanded(std::string_view text, const Values& scope) {
  if (!contains(text, "${{")) {
    return std::string(text);
  }
  const std::string_view rest = after(text, "${{");
  return std::string(before(text, "${{")) + value_of(std::string(trim(before(rest, "}}"))), scope) +
         expanded(after(rest, "}}"), scope);
}

/// Knows `always()`, and comparisons with a string, joined by &&.
bool should_run(const std::string& condition, const Values& scope, bool has_failed) {
  static const Regex k_comparison(R"(^(\S+) (==|!=) '([^']*)'$)");
  const std::string terms = replace_all(condition, " && ", "\n");
  bool holds = !has_failed || contains(condition, "always()");
  for (const std::string_view term : split(terms, '\n')) {
    if (const auto parts = k_comparison.search(term)) {
      holds &= (to_lower(value_of(std::string((*parts)[1]), scope)) == (*parts)[3]) == ((*parts)[2] == "==");
    } else if (!term.empty() && term != "always()") {
      throw Error("unknown condition: " + condition);
    }
  }
  return holds;
}

std::vector<PackedFile> files_at(const fs::path& path) {
  if (!fs::is_directory(path)) {
    return {{path.filename(), read_file(path)}};
  }
  std::vector<PackedFile> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (entry.is_regular_file()) {
      files.push_back({entry.path().lexically_relative(path), read_file(entry.path())});
    }
  }
  return files;
}

}  // namespace

void write_script(const fs::path& path, const std::string& body) {
  write_file(path, "#!/bin/sh\n" + body + "\n");
  fs::permissions(path, fs::perms::owner_all);
}

Runner::Runner() {
  machine.set("GH_TOKEN", "");
  machine.set("PATH", (m_files.path() / "bin").string() + ":" + environment_variable("PATH"));
  machine.set("CI", "true");
  machine.set("GITHUB_ACTIONS", "true");
  machine.set("GITHUB_WORKSPACE", machine.folder());
  machine.set("RUNNER_TEMP", m_files.path() / "runner temp");
  machine.set("GITHUB_OUTPUT", m_files.path() / "output");
  machine.set("GITHUB_STEP_SUMMARY", m_files.path() / "summary");
  // No test may install anything or reach a cluster.
  add_command("sudo", R"(exec "$@")");
  add_command("apt-get", R"(echo "apt-get $*")");
  add_command("kubectl", "exit 1");
}

void Runner::add_command(const std::string& name, const std::string& script) const {
  write_script(m_files.path() / "bin" / name, script);
}

Values Runner::inputs_of(const std::string& workflow) const {
  const YamlNode file = parse_yaml(read_file(source_path("workflows") / workflow)).at(0);
  Values inputs;
  for (const YamlNode& input : file["jobs"].children.at(0)["steps"].children.back()["with"].children) {
    inputs[input.key] = expanded(input.text, context);
  }
  return inputs;
}

ActionResult Runner::run(const Values& inputs) {
  const YamlNode definition = parse_yaml(read_file(action / "action.yml")).at(0);
  Values scope = context;
  for (const YamlNode& input : definition["inputs"].children) {
    scope["inputs." + input.key] = expanded(input["default"].text, context);
  }
  for (const auto& [name, value] : inputs) {
    scope.at("inputs." + name) = value;
  }
  fs::remove_all(m_files.path() / "runner temp");
  fs::create_directory(m_files.path() / "runner temp");
  machine.set("GITHUB_ACTION_PATH", action);

  ActionResult result;
  for (const YamlNode& step : definition["runs"]["steps"].children) {
    if (!should_run(step["if"].text, scope, result.exit_code != 0)) {
      continue;
    }
    if (step["run"].is_null()) {
      imitate_action(step, scope, result);
    } else if (const int exit_code = run_script(step, scope, result); result.exit_code == 0) {
      result.exit_code = exit_code;
    }
  }
  for (const YamlNode& output : definition["outputs"].children) {
    result.outputs[output.key] = expanded(output["value"].text, scope);
  }
  return result;
}

int Runner::run_script(const YamlNode& step, Values& scope, ActionResult& result) const {
  const fs::path& files = m_files.path();
  write_file(files / "output", "");
  write_file(files / "summary", "");
  write_file(files / "step.sh", expanded(step["run"].text, scope));
  Strings command{"env"};
  for (const YamlNode& variable : step["env"].children) {
    command.push_back(variable.key + "=" + expanded(variable.text, scope));
  }
  command.insert(command.end(), {step["shell"].text, "--noprofile", "--norc", "-eo", "pipefail", files / "step.sh"});

  const ProcessResult ended = machine.run_other(command);

  result.log += ended.output + ended.errors;
  result.summary += read_file(files / "summary");
  const std::string outputs = read_file(files / "output");
  for (const std::string_view line : split(outputs, '\n')) {
    scope["steps." + step["id"].text + ".outputs." + std::string(before(line, "="))] = after(line, "=");
  }
  return ended.exit_code;
}

void Runner::imitate_action(const YamlNode& step, Values& scope, ActionResult& result) const {
  const auto with = [&](std::string_view name) { return expanded(step["with"][name].text, scope); };
  const std::string_view used = before(step["uses"].text, "@");
  const fs::path cached = m_files.path() / ("cache-" + with("key"));
  if (used == "actions/upload-artifact") {
    result.uploads[with("name")] = files_at(with("path"));
  } else if (used == "actions/cache/save") {
    fs::copy(with("path"), cached);
  } else if (used != "actions/cache/restore") {
    throw Error("unknown action: " + step["uses"].text);
  } else if (fs::exists(cached)) {
    fs::copy(cached, with("path"));
    scope["steps." + step["id"].text + ".outputs.cache-hit"] = "true";
  }
}

}  // namespace rca::test
