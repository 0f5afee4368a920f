#include "collect/collector.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/time.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rca::collect {
namespace {

// The calls wait on the network, so the count of cores does not matter. More would burden a small API server.
constexpr unsigned k_calls_at_once = 8;
constexpr std::size_t k_max_gaps = 40;

std::string find_program() {
  for (const char* program : {"kubectl", "oc"}) {
    try {
      run_process({.arguments = {program, "version", "--client"}});
      return program;
    } catch (const Error&) {
      continue;  // it is not installed
    }
  }
  throw Error("neither kubectl nor oc is on PATH; install one, or name it with --kubectl");
}

}  // namespace

Strings Place::scoped(Strings arguments) const {
  if (everywhere || !ns.empty()) {
    arguments.push_back(everywhere ? "--all-namespaces" : "--namespace=" + ns);
  }
  return arguments;
}

void Collector::run_all(const std::vector<Task>& tasks) {
  m_progress.add_total(std::ssize(tasks));
  parallel_for(tasks.size(), k_calls_at_once, [&](std::size_t index) {
    tasks[index]();
    m_progress.add_done();
  });
}

Json Collector::get(const Strings& arguments, const std::string& what) {
  Strings call{"get"};
  call.insert(call.end(), arguments.begin(), arguments.end());
  call.emplace_back("--output=json");
  const ProcessResult result = m_kubectl.run(call);
  if (!result.ok()) {
    add_gap(what, m_kubectl.problem_of(result));
    return nullptr;
  }
  try {
    if (Json value = parse_json(result.output); value.is_object()) {
      return value;
    }
    add_gap(what, "the answer is no JSON object");
  } catch (const Error& error) {
    add_gap(what,
            std::ssize(result.output) >= 64 * k_mebibyte ? "the answer is over the limit of 64 MiB" : error.what());
  }
  return nullptr;
}

void Collector::save_text(const fs::path& name, std::string_view text) {
  if (!claim(name)) {
    add_gap(name.string(), "the folder already has a file of this name, which was left as it is");
    return;
  }
  write_file(m_request->folder / name, text);
  m_progress.add_bytes(std::ssize(text));
}

bool Collector::claim(const fs::path& name) {
  const std::lock_guard lock(m_mutex);
  if (!m_files.contains(name) && is_taken(m_request->folder / name)) {
    return false;
  }
  m_files.insert(name);
  return true;
}

void Collector::save_json(const fs::path& name, Json value) {
  if (!value.is_null()) {
    m_scrubber.scrub_object(value);
    save_text(name, dump_json(value, 2) + "\n");
  }
}

void Collector::add_gap(std::string_view what, std::string_view why) {
  const std::string gap = shorten(m_scrubber.scrub_line(fmt::format("not checked: {}: {}", what, why)), 500);
  const std::lock_guard lock(m_mutex);
  m_gaps.insert(gap);
}

Summary Collector::save_gaps(bool finished) {
  Strings gaps(m_gaps.begin(), m_gaps.end());
  if (gaps.size() > k_max_gaps) {
    gaps.resize(k_max_gaps);
    gaps.push_back(fmt::format("not checked: {} more", m_gaps.size() - k_max_gaps));
  }
  if (!finished) {
    gaps.emplace_back("not checked: whatever is missing here, as the collection did not finish");
  }
  save_text("gaps.json", dump_json(gaps, 2) + "\n");
  return {.files = std::ssize(m_files), .gaps = std::move(gaps)};
}

std::string object_name(const Json& object) {
  return json_string(object, "metadata.name");
}

void keep_items(Json& list, const std::function<bool(const Json&)>& keep) {
  if (json_at(list, "items").is_array()) {
    std::erase_if(list["items"].get_ref<Json::array_t&>(), [&](const Json& item) { return !keep(item); });
  }
}

Kubectl::Kubectl(const Request& request)
    : m_command{request.program.empty() ? find_program() : request.program}, m_time_limit(request.time_limit) {
  // No --request-timeout: with it kubectl no longer falls back to a pod's service account.
  if (!request.kubeconfig.empty()) {
    m_command.push_back("--kubeconfig=" + request.kubeconfig);
  }
  if (!request.context.empty()) {
    m_command.push_back("--context=" + request.context);
  }
}

ProcessResult Kubectl::run(const Strings& arguments, std::function<bool(std::string_view)> on_output) const {
  ProcessRequest request{.arguments = m_command, .time_limit = m_time_limit, .on_output = std::move(on_output)};
  request.arguments.insert(request.arguments.end(), arguments.begin(), arguments.end());
  return run_process(request);
}

std::string Kubectl::problem_of(const ProcessResult& result) const {
  if (result.timed_out) {
    return fmt::format("no complete answer within {} (--timeout)",
                       format_duration(std::chrono::ceil<Seconds>(m_time_limit)));
  }
  // Warnings and the log of retries come first.
  const std::string_view last_line = last_part(trim(result.errors), '\n');
  return last_line.empty() ? fmt::format("{} ended with exit code {}", m_command.front(), result.exit_code)
                           : std::string(last_line);
}

bool is_object_name(std::string_view name) {
  static const Regex k_name("[a-z0-9][a-z0-9.-]{0,252}");
  return k_name.matches_all_of(name);
}

}  // namespace rca::collect
