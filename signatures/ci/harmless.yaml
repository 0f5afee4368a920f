# Errors and warnings that steps print on their way to passing.

- id: helm-release-absent
  role: benign
  in: [step]
  pattern:
    - 'secrets "sh\.helm\.release\.v1\.\S+" not found'
    - '(?:Release not loaded: \S+ release: not found|Error: release: not found|Release "\S+" does not exist\. Installing it now)'
    - 'Error: (?:plugin already exists|no repositories (?:to show|found))'
  unless: 'UPGRADE FAILED|INSTALLATION FAILED'
  summary: Helm looked for something that a first install does not have yet, or already has.
  reference: https://github.com/helm/helm/blob/main/pkg/storage/driver/secrets.go
  examples:
    - 'Error from server (NotFound): secrets "sh.helm.release.v1.router.v1" not found'
    - 'Error: uninstall: Release not loaded: router: release: not found'
    - 'Error: plugin already exists'
  near_misses:
    - 'Error: UPGRADE FAILED: secrets "sh.helm.release.v1.router.v4" not found'

- id: curl-will-retry
  role: benign
  in: [step]
  pattern:
    - 'curl: \((?:6|7|18|28|35|52|56|92)\) '
    - 'curl: \(22\) The requested URL returned error: (?:5\d\d|429|408)'
  unless: 'returned error: 40[0-7]'
  nearby: 'Will retry in \d+ seconds?\. (?:[3-9]|\d\d+) retries left'
  summary: curl had several tries left after this error.
  reference: https://curl.se/docs/manpage.html#--retry
  examples:
    - |-
      curl: (28) Connection timed out after 10001 milliseconds
      Warning: Problem : timeout. Will retry in 1 seconds. 5 retries left.
    - |-
      curl: (22) The requested URL returned error: 503
      Warning: Problem : HTTP error. Will retry in 1 seconds. 3 retries left.
  near_misses:
    - |-
      Warning: Problem : HTTP error. Will retry in 4 seconds. 1 retries left.
      curl: (22) The requested URL returned error: 503

- id: actions-housekeeping
  role: benign
  in: [step, annotation]
  pattern:
    - '(?:Failed to (?:save|restore): |Failed to (?:save|restore) cache|Restore cache failed|Unable to reserve cache with key|Cache service responded with)'
    - 'No files were found with the provided path: .* No artifacts will be uploaded'
    - 'make(?:\[\d+\])?: \[.*\] Error \d+ \(ignored\)'
  summary: A cache, an upload or a command that may fail did so, and the job went on.
  reference: https://github.com/actions/toolkit/tree/main/packages/cache
  examples:
    - '##[warning]Failed to restore: Cache service responded with 503'
    - '##[warning]No files were found with the provided path: /tmp/pod-logs. No artifacts will be uploaded.'
    - 'make: [Makefile:12: clean] Error 1 (ignored)'
  near_misses:
    - 'make: *** [Makefile:12: clean] Error 1'

- id: kubectl-notice
  role: benign
  in: [step]
  pattern:
    - 'Warning: resource \S+ is missing the kubectl\.kubernetes\.io/last-applied-configuration annotation'
    - '(?:warning: couldn''t attach to pod/\S+, falling back to streaming logs|Error attaching, falling back to logs)'
    - 'Error from server \(BadRequest\): previous terminated container "\S+" in pod "\S+" not found'
    - 'WARNING: Kubernetes configuration file is (?:group|world)-readable'
  summary: kubectl or Helm remarked on something that it then worked around.
  reference: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/apply/apply.go
  examples:
    - 'Warning: resource namespaces/e2e is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply.'
    - 'warning: couldn''t attach to pod/curl-1, falling back to streaming logs: container not found'
    - 'Error from server (BadRequest): previous terminated container "vllm" in pod "decode-0" not found'
    - 'WARNING: Kubernetes configuration file is group-readable. This is insecure.'
  near_misses:
    - 'Error from server (BadRequest): error when creating "pool.yaml"'
