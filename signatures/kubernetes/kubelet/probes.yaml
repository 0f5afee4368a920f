# Probes that cannot succeed whatever the server does. Ports, paths and budgets are weighed by the analysers.

- id: probe-command-missing
  role: cause
  category: readiness.probe
  verdict: deterministic
  in: [event]
  pattern:
    - '(?P<probe>Readiness|Liveness|Startup) probe (?:failed|errored).*(?:exec: \\?"(?P<command>[^"\\]+)\\?": (?:executable file not found|stat .*no such file|permission denied)|executable file `(?P<command>[^`]+)` not found)'
    - '(?P<probe>Readiness|Liveness|Startup) probe (?:failed|errored).*sh: (?:(?:line )?\d+: )?(?P<command>[\w./-]+): (?:command )?not found'
    - '(?P<probe>Readiness|Liveness|Startup) probe (?:failed|errored).*(?:sh: (?:(?:line )?\d+: )?|exec )(?P<command>\.?/[\w./-]+): (?:[Nn]o such file or directory|[Pp]ermission denied|exec format error|cannot execute)'
  unless: 'sh: (?:(?:line )?\d+: )?/(?:tmp|run|var|dev|proc)/'
  identity: [command]
  summary: The {probe} probe runs {command}, which the image cannot run.
  action: Use an httpGet, grpc or tcpSocket probe, or add {command} to the image.
  commands:
    - kubectl describe pod {pod} -n {namespace}
  reference: https://github.com/microsoft/mindaro/issues/179
  examples:
    - 'Unhealthy: Readiness probe errored: rpc error: code = Unknown desc = failed to exec in container: OCI runtime exec failed: exec: "grpc_health_probe": executable file not found in $PATH: unknown'
    - 'Unhealthy: Liveness probe errored and resulted in unknown state: rpc error: command error: executable file `curl` not found in $PATH: No such file or directory'
    - 'Unhealthy: Liveness probe failed: /bin/sh: 1: curl: not found'
    - 'Unhealthy: Readiness probe failed: /bin/bash: line 1: /scripts/ready.sh: No such file or directory'
    - 'Unhealthy: Readiness probe failed: OCI runtime exec failed: exec failed: unable to start container process: exec /bin/probe: exec format error: unknown'
  near_misses:
    - 'Unhealthy: Readiness probe failed: stat: cannot stat ''/tmp/ready'': No such file or directory'
    - 'Unhealthy: Readiness probe failed: bash: line 1: /tmp/ready: No such file or directory'

- id: probe-port-name-unknown
  role: cause
  category: readiness.probe
  verdict: deterministic
  in: [event]
  pattern: '(?P<probe>Readiness|Liveness|Startup) probe (?:failed|errored).*strconv\.Atoi: parsing "(?P<port>[^"]+)"'
  identity: [port]
  summary: The {probe} probe names the port {port}, which the container does not declare.
  action: Give one of the container's ports that name, or probe by number.
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/probe/util.go
  examples:
    - 'Unhealthy: Readiness probe errored and resulted in unknown state: strconv.Atoi: parsing "http": invalid syntax'
  near_misses:
    - 'Unhealthy: Readiness probe failed: dial tcp 10.0.0.7:8000: connect: connection refused'

- id: probe-grpc-unsupported
  role: cause
  category: readiness.probe
  verdict: deterministic
  in: [event]
  pattern: '(?P<probe>Readiness|Liveness|Startup) probe (?:failed|errored).*does not implement the grpc health protocol'
  summary: The {probe} probe asks a gRPC port that has no health service.
  action: Point the probe at the server's health port, or use a tcpSocket probe.
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/probe/grpc/grpc.go
  examples:
    - 'Unhealthy: Readiness probe failed: error: this server does not implement the grpc health protocol (grpc.health.v1.Health): unknown service'
  near_misses:
    - 'Unhealthy: Readiness probe failed: service unhealthy (responded with "NOT_SERVING")'
