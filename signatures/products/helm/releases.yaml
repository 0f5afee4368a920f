# Releases that are in the way, and what Helm and helmfile print as they install or give up.

- id: helm-operation-pending
  role: cause
  category: deploy.conflict
  in: [step]
  pattern:
    - 'another operation \(install/upgrade/rollback\) is in progress'
    - '(?:FAILED|Error): (?:create: )?release: already exists'
  summary: Helm's record of the release is locked by an operation that is running, or that was interrupted.
  action: 'If no other run is deploying it, roll the release back or uninstall it: an interrupted operation never clears by itself.'
  reference: https://github.com/helm/helm/tree/main/pkg/action
  examples:
    - 'Error: another operation (install/upgrade/rollback) is in progress'
    - 'Error: UPGRADE FAILED: release: already exists'
  near_misses:
    - 'Error: UPGRADE FAILED: release: not found'

- id: helm-release-left-over
  role: cause
  category: deploy.conflict
  verdict: deterministic
  in: [step]
  pattern:
    - 'cannot re-?use a name that is still in use'
    - '"\S+" has no deployed releases'
    - 'UPGRADE FAILED: .*(?:no \w+ with the name "\S+" found|original object \w+ with the name "\S+" not found)'
  summary: A release of this name is left from an earlier run.
  action: Uninstall the old release before deploying, or use `helm upgrade --install` with a name of this run's own.
  reference: https://github.com/helm/helm/tree/main/pkg/action
  examples:
    - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
    - 'Error: UPGRADE FAILED: "router" has no deployed releases'
    - 'Error: UPGRADE FAILED: original object Deployment with the name "router" not found'
  near_misses:
    - 'Error: UPGRADE FAILED: context deadline exceeded'

- id: helm-ownership
  role: cause
  category: deploy.conflict
  verdict: deterministic
  in: [step]
  pattern:
    - '(?P<kind>\w+) "(?P<name>[^"]+)" in namespace "[^"]*" exists and cannot be imported into the current release'
    - '(?:rendered manifests contain a (?:new )?resource that already exists|invalid ownership metadata)'
  summary: An object that the chart creates already belongs to another release, or to none.
  action: Delete the leftover object or its release. Cluster-wide objects need a name that is unique to the lane.
  reference: https://github.com/helm/helm/tree/main/pkg/action
  examples:
    - 'Error: Unable to continue with install: ClusterRole "epp" in namespace "" exists and cannot be imported into the current release'
    - 'Error: rendered manifests contain a resource that already exists.'
    - 'invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"'
  near_misses:
    - 'ClusterRole "epp" in namespace "" exists and was adopted into the current release'

- id: helm-release-absent
  role: benign
  in: [step]
  pattern:
    - 'secrets "sh\.helm\.release\.v1\.\S+" not found'
    - '(?:Release not loaded: \S+ release: not found|Error: release: not found|Release "\S+" does not exist\. Installing it now)'
    - 'Error: (?:plugin already exists|no repositories (?:to show|found))'
  unless: 'UPGRADE FAILED|INSTALLATION FAILED'
  summary: Helm looked for something that a first install does not have yet, or already has.
  reference: https://github.com/helm/helm/blob/main/pkg/cmd/upgrade.go
  examples:
    - 'Error from server (NotFound): secrets "sh.helm.release.v1.router.v1" not found'
    - 'Error: uninstall: Release not loaded: router: release: not found'
    - 'Error: plugin already exists'
    - 'Error: release: not found'
    - 'Release "pool" does not exist. Installing it now.'
  near_misses:
    - 'Error: UPGRADE FAILED: secrets "sh.helm.release.v1.router.v4" not found'

- id: helm-wait-timed-out
  cause: wait-timed-out
  role: wrapper
  in: [step]
  pattern:
    - '(?:INSTALLATION FAILED|UPGRADE FAILED|Error|being set): (?:client rate limiter Wait returned an error: )?context deadline exceeded'
    - 'resource (?:not ready, name: \S+ kind: |\S+/\S+ not ready\. status: )'
    - '(?:failed (?:pre|post)-install|(?:pre|post)-upgrade hooks failed): '
    - 'failed, and has been (?:uninstalled|rolled back) due to'
  summary: Helm gave up waiting for the release's objects or hooks.
  reference: https://github.com/helm/helm/tree/main/pkg/kube
  examples:
    - 'Error: INSTALLATION FAILED: context deadline exceeded'
    - 'Error: UPGRADE FAILED: resource Deployment/e2e/decode not ready. status: InProgress, message: Available: 0/1'
    - 'Error: failed post-install: 1 error occurred:'
    - 'Error: release ms failed, and has been uninstalled due to atomic being set: timed out'
  near_misses:
    - 'STATUS: deployed'

- id: helmfile-failed
  role: wrapper
  in: [step]
  pattern: '(?:failed processing release \S+: |command "\S*helm" exited with non-zero status|plugin "diff" exited with error|FAILED RELEASES:)'
  summary: A Helm command that helmfile ran failed.
  reference: https://github.com/helmfile/helmfile/blob/HEAD/pkg/helmexec/exit_error.go
  examples:
    - 'in ./helmfile.yaml.gotmpl: failed processing release ms: command "/usr/local/bin/helm" exited with non-zero status:'
    - '  Error: plugin "diff" exited with error'
    - 'FAILED RELEASES:'
  near_misses:
    - 'UPDATED RELEASES:'
