#include "read/layouts/layouts.hpp"

#include "support/regex.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace rca::read {
namespace {

using Whose = Origin::Kind;

struct PathRule {
  Whose kind;
  Regex pattern;
};

/// `<name>` stands for a part of a path that is captured under that name. The pattern fits the end of a path.
Regex path_pattern(std::string_view pattern) {
  static const Regex k_name(R"((^|[^P])<(\w+)>)");
  return Regex("(?:^|/)(?:" + k_name.replace_all(pattern, "\\1(?P<\\2>[a-z0-9][a-z0-9.-]*?)") + ")$");
}

PathRule files(Whose kind, std::string_view pattern) {
  return {kind, path_pattern(pattern)};
}

struct Layout {
  /// A file that only this collector writes. The rules then hold for the folder in which it is found, and fit paths
  /// from there on. Without one they hold anywhere.
  std::optional<Regex> marker;
  std::vector<PathRule> rules;
};

// The first rule that fits decides.
const std::vector<Layout>& layouts() {
  static const std::vector<Layout> k_layouts = {
      // The kubelet's /var/log, which `kind export logs` copies from each node.
      {{},
       {files(Whose::container, R"(<ns>_<pod>_[0-9a-f-]{32,36}/<container>/(?P<start>\d+)\.log)"),
        files(Whose::unread, R"([^/]+_[0-9a-f-]{32,36}/[^/]+/\d+\.log\.\d{8}-\d{6})"),
        files(Whose::container, R"(<pod>_<ns>_<container>-(?P<link>[0-9a-f]{64})\.log)")}},
      // kind
      {{},
       {files(Whose::node, R"((?P<node>[^/]+-(?:control-plane|worker)\d*)/(?:kubelet|journal|containerd|serial)\.log)"),
        files(Whose::data, R"([^/]+-(?:control-plane|worker|load-balancer)\d*/(?:alternatives|images|serial)\.log)"),
        files(Whose::data, R"((?:kind-version|kubernetes-version|(?:docker|podman|nerdctl)-info)\.txt)")}},
      // must-gather and `oc adm inspect`
      {{},
       {files(Whose::container, R"((?:namespaces/<ns>/)?pods/<pod>/(?:[^/]+/)?<container>/logs/)"
                                R"((?:current|(?P<previous>previous))(?:\.insecure)?\.log)"),
        files(Whose::container, R"(<pod>/[^/]+/<container>/logs/(?:current|(?P<previous>previous))\.log)"),
        files(Whose::unread, R"(pods/.+/logs/rotated/[^/]+|audit_logs/.+)"),
        files(Whose::node, R"((?:host_service_logs/.+|nodes/<node>/(?:[^/]+_logs_kubelet|dmesg)))")}},
      {path_pattern(R"(namespaces/[^/]+/core/[a-z]+\.yaml)"),
       {files(Whose::data, "^(?:nodes|etcd_info|monitoring|network_logs|static-pods|insights-data)/.+"),
        files(Whose::data, R"(^(?:timestamp|version|(?:must-)?gather[\w-]*\.logs?))")}},
      // troubleshoot's support bundles
      {{},
       {files(Whose::no_log, R"(cluster-resources/pods/logs/<ns>/<pod>/<container>(?:-logs)?-errors\.log)"),
        files(Whose::container, R"(cluster-resources/pods/logs/<ns>/<pod>/<container>(?P<previous>-previous)?\.log)")}},
      {path_pattern(R"(cluster-resources/(?:namespaces|nodes|groups)\.json)"),
       {files(Whose::node, "^host-collectors/journald/.+"), files(Whose::unknown, R"([^/]+\.log)"),
        files(Whose::data, ".+")}},
      // sonobuoy
      {{}, {files(Whose::container, R"(podlogs/<ns>/<pod>/logs/<container>(?P<previous>-previous)?\.txt)")}},
      {path_pattern(R"(meta/query-time\.json)"),
       {files(Whose::node, "^plugins/systemd-logs/results/<node>/.+"),
        files(Whose::failure, "^plugins/[^/]+/errors/.+"), files(Whose::data, "^(?:meta|hosts|resources)/.+")}},
      // sos, which names each file after its command
      {{},
       {files(Whose::container, "kubectl_[^/]*--namespace_<ns>_logs_<pod>(?:_-c_<container>)?"),
        files(Whose::node, "journalctl_--[^/]+"),
        files(Whose::data, "(?:kubectl_--kubeconfig|systemctl_status)_[^/]+")}},
  };
  return k_layouts;
}

using Roots = std::set<std::string>;

Roots roots_of(const Layout& layout, const Strings& paths) {
  if (!layout.marker) {
    return {""};
  }
  Roots roots;
  for (const std::string& path : paths) {
    if (const auto found = layout.marker->found_in(path) ? layout.marker->search(path) : std::nullopt) {
      const std::string_view whole = found->front();
      roots.insert(path.substr(0, path.size() - whole.size() + (whole.starts_with('/') ? 1 : 0)));
    }
  }
  return roots;
}

struct Fit {
  Whose kind = Whose::unknown;
  std::map<std::string, std::string> parts;
};

Fit fit_of(std::string_view path, const std::vector<Roots>& roots) {
  if (path.ends_with(".gz")) {
    path.remove_suffix(3);
  }
  for (std::size_t index = 0; index < roots.size(); ++index) {
    const auto root = std::ranges::find_if(roots[index], [&](const std::string& it) { return path.starts_with(it); });
    if (root == roots[index].end()) {
      continue;
    }
    const std::string_view rest = path.substr(root->size());
    for (const PathRule& rule : layouts()[index].rules) {
      if (const auto groups = rule.pattern.found_in(rest) ? rule.pattern.search(rest) : std::nullopt) {
        return {rule.kind, rule.pattern.named(*groups)};
      }
    }
  }
  return {};
}

}  // namespace

std::vector<Origin> origins_of(const Strings& paths) {
  std::vector<Roots> roots;
  for (const Layout& layout : layouts()) {
    roots.push_back(roots_of(layout, paths));
  }
  // The kubelet numbers a container's starts, and links to the same files from a second folder.
  const auto container_of = [](Fit& fit) {
    return std::tuple(fit.parts["ns"], fit.parts["pod"], fit.parts["container"]);
  };
  const auto start_of = [](Fit& fit) { return parse_integer(fit.parts["start"]); };
  std::map<std::tuple<std::string, std::string, std::string>, std::optional<std::int64_t>> last_starts;
  std::vector<Fit> fits;
  for (const std::string& path : paths) {
    Fit& fit = fits.emplace_back(fit_of(path, roots));
    if (fit.kind == Whose::container) {
      auto& last = last_starts[container_of(fit)];
      last = std::max(last, start_of(fit));
    }
  }
  std::vector<Origin> origins;
  for (Fit& fit : fits) {
    Origin& origin = origins.emplace_back(Origin{fit.kind, fit.parts["ns"], fit.parts["pod"], fit.parts["container"],
                                                 fit.parts.contains("previous"), fit.parts["node"]});
    const auto last = last_starts[container_of(fit)];
    if (last && fit.parts.contains("link")) {
      origin.kind = Whose::unread;
    } else if (start_of(fit) && start_of(fit) < last) {
      origin.previous = true;
    }
  }
  return origins;
}

}  // namespace rca::read
